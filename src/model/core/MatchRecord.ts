import type { GameTypes } from './GameTypes.js';
import type { Seat } from './Seat.js';

export type RecordedMove<G extends GameTypes> = Readonly<{ turn: number; seat: Seat; move: G['move'] }>;

/** A match from its start until now. Resuming needs only `current`; undo and replay use the rest. */
export interface MatchRecord<G extends GameTypes> {
  readonly first: G['snapshot'];
  readonly moves: readonly RecordedMove<G>[];
  readonly current: G['snapshot'];

  /** True once the player of a real-time game has had help: it sets no high score. */
  readonly assisted?: boolean;
}
