import type { GameTypes } from '../GameTypes.js';
import type { MatchRecord } from '../MatchRecord.js';
import type { RealTimeGame } from './RealTimeGame.js';

/** A real-time match that goes forward and back: one being played, or a saved one being shown again. */
export interface Timeline<G extends GameTypes> {
  readonly game: RealTimeGame<G>;

  /** False when the moves come from a strategy or from a save. */
  readonly isPlayedByHand: boolean;

  /** Once set, it goes into the record: the score is not the player's alone. */
  isAssisted: boolean;

  /** Whether there is no further step. */
  isOver(): boolean;
  step(): void;
  play(move: G['move']): G['refusal'] | null;

  /** Goes back so many ticks, or as far as it can. Observers are told nothing. */
  rewind(ticks: number): void;
  record(): MatchRecord<G>;
}
