import type { ServiceIdentifier } from 'inversify';
import type { GameTypes } from '../../../model/core/GameTypes.js';
import type { SaveReport } from '../../../view/core/play/SaveReport.js';
import type { TimedMatch } from './TimedMatch.js';

/** Why the command could not do what a page asked, in words for the player. */
export type Failure = Extract<SaveReport, { kind: 'failed' }>;

/** A saved game, as a menu lists it. */
export type SavedGame<G extends GameTypes> = Readonly<{
  /** In ISO 8601. */
  savedAt: string;

  /** True if the player asked for it: it stays as it is when the game goes on. */
  isCopy: boolean;
  position: G['snapshot'];

  /** The game as it is by then, which may be further on than `position`. */
  open(): Promise<TimedMatch<G> | Failure>;
}>;

/** Where the controller of a page gets its matches. */
export interface MatchSource<G extends GameTypes> {
  /** False for a replay, and in a page that has no server behind it. */
  readonly canSave: boolean;

  /** The match that the command asked for, or after a reload the one that was on the screen. */
  first(): TimedMatch<G>;

  /** A new match from no scenario, with the command's settings except those given. A replay starts again instead. */
  another(settings?: Partial<G['settings']>): TimedMatch<G>;

  /** Keeps a match as it is now, in a file of its own. */
  keepCopy(match: TimedMatch<G>): Promise<SaveReport>;

  /** The unfinished games and the copies, the latest first. */
  savedGames(): Promise<SavedGame<G>[] | Failure>;
}

export const MATCH_SOURCE: ServiceIdentifier<MatchSource<GameTypes>> = Symbol.for('MatchSource');
