import type { Originator } from '../../../patterns/memento/Originator.js';
import type { GameTypes } from '../GameTypes.js';
import type { ReadonlyGame } from '../ReadonlyGame.js';
import type { Seat } from '../Seat.js';

/** A real-time game has a single seat. */
export const ONLY_SEAT: Seat = 0;

/**
 * The contract of a real-time game. Time passes in equal ticks, and moves are played between two of them,
 * so a seed and the moves, each with its tick, reproduce a game on any machine.
 *
 * @pattern MVC Model
 * Holds every rule and reads no clock: it is told when a tick has passed.
 */
export interface RealTimeGame<G extends GameTypes> extends ReadonlyGame<G>, Originator<G['snapshot']> {
  readonly ticksPerSecond: number;

  /** How many ticks have passed. The snapshot holds it, and the view gives it as `turn`. */
  readonly ticks: number;

  /** Lets one tick pass. Once there is a result, it does nothing. */
  tick(): void;

  /** Plays a move now, or says why it is illegal. A refused move changes nothing. */
  play(move: G['move']): G['refusal'] | null;

  /** The legal moves that a strategy chooses among before the next tick: none, if it is not asked now. */
  choices(): readonly G['move'][];

  /** An independent game in the same position, which nobody watches. */
  copy(): RealTimeGame<G>;
}
