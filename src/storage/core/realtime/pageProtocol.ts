import type { MatchStart } from '../../../controller/core/play/MatchStart.js';
import type { GameTypes } from '../../../model/core/GameTypes.js';
import type { MatchRecord } from '../../../model/core/MatchRecord.js';
import type { Setup } from '../../../model/core/Setup.js';

// All that a page and the command that serves it say to one another.

/** The one endpoint: POST saves a match, and GET lists the saved games. */
export const SAVES_PATH = '/saves';
export const TOKEN_HEADER = 'x-pookemon-token';

/** The id of the element that holds the `Boot`, as JSON. */
export const BOOT_ID = 'boot';

/** A match, with the number by which the page and the server both know it. */
export type Ticket<G extends GameTypes> = Readonly<{ match: number; start: MatchStart<G> }>;

/** What a page starts from. A page with no server makes up its own, with no token. */
export type Boot<G extends GameTypes> = Ticket<G> & Readonly<{ player: string; token: string | null }>;

/**
 * A closing tab may send only a small message, so the moves that the server has are not sent again:
 * `moves` comes after the first `movesKept` of them.
 */
export type SaveRequest<G extends GameTypes> = MatchRecord<G> &
  Pick<Setup<G>, 'seed' | 'rules' | 'settings'> &
  Readonly<{ match: number; movesKept: number; finished: boolean; copy: boolean }>;

export type SaveListing<G extends GameTypes> = Readonly<{
  match: number;
  savedAt: string;
  isCopy: boolean;
  setup: Setup<G>;
  record: MatchRecord<G>;
}>;

/** Two tabs may start matches at once, so the numbers are drawn and not counted. */
export function newMatchNumber(): number {
  return Math.floor(Math.random() * Number.MAX_SAFE_INTEGER);
}
