import type { SavedGame } from '../../../controller/core/realtime/MatchSource.js';
import type { MatchStart } from '../../../controller/core/play/MatchStart.js';
import type { GameTypes } from '../../../model/core/GameTypes.js';
import type { MatchRecord } from '../../../model/core/MatchRecord.js';
import type { Setup } from '../../../model/core/Setup.js';
import type { SaveReport } from '../../../view/core/play/SaveReport.js';

// All that a page and the command that serves it say to one another.

/** POST saves a match, and GET lists the saved games. */
export const SAVES_PATH = '/saves';

/** GET, with `match`: the `Ticket` of a listed game, as it is now. */
export const LOAD_PATH = '/saves/load';

/** GET, with `match` and `revision`: tells of unsaved play. The `SaveCall` comes when it is saved, or wanted. */
export const UNSAVED_PATH = '/saves/unsaved';

export const TOKEN_HEADER = 'x-pookemon-token';

/** The id of the element that holds the `Boot`, as JSON. */
export const BOOT_ID = 'boot';

/** The revision of a match counts what its tab has played. At this one, there is nothing to write. */
export const UNPLAYED = 0;

/** A match, with the number by which the page and the server both know it. */
export type Ticket<G extends GameTypes> = Readonly<{ match: number; start: MatchStart<G> }>;

/** What the command was asked for. Every new game takes it, whatever has been loaded since. */
export type UsualSetup<G extends GameTypes> = Pick<Setup<G>, 'seats' | 'rules' | 'settings'>;

/** What a page starts from. A page with no server makes up its own, with no token. */
export type Boot<G extends GameTypes> = Ticket<G> &
  Readonly<{ usual: UsualSetup<G>; player: string; token: string | null }>;

/**
 * A closing tab may send only a small message, so the moves that the server has are not sent again: `moves` comes
 * after the first `movesKept` of them. `first` and `current` may be left out too: the server then plays on to `ticks`.
 */
export type SaveRequest<G extends GameTypes> = MatchRecord<G> &
  Pick<Setup<G>, 'seed' | 'rules' | 'settings'> &
  Readonly<{
    match: number;
    revision: number;
    ticks: number;
    movesKept: number;
    finished: boolean;
    copy: boolean;
  }>;

/** `null` while the match is unplayed. After a `refused` one, the server has kept nothing of the request. */
export type SaveAnswer = SaveReport | Readonly<{ kind: 'refused'; problem: string }> | null;

export type SaveCall = Readonly<{ isWanted: boolean }>;

export type SaveListing<G extends GameTypes> = Omit<SavedGame<G>, 'open'> & Readonly<{ match: number }>;

/** Two tabs may start matches at once, so the numbers are drawn and not counted. */
export function newMatchNumber(): number {
  return Math.floor(Math.random() * Number.MAX_SAFE_INTEGER);
}
