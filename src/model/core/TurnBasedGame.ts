import type { Originator } from '../../patterns/memento/Originator.js';
import type { GameTypes } from './GameTypes.js';
import type { ReadonlyGame } from './ReadonlyGame.js';
import type { Seat } from './Seat.js';

/**
 * The contract of a turn-based game. Play, replay, saving, undo and simulation know nothing else of it.
 *
 * @pattern MVC Model
 * Holds every rule and nothing else: it prints nothing, reads no key and is handed its randomness.
 */
export interface TurnBasedGame<G extends GameTypes> extends ReadonlyGame<G>, Originator<G['snapshot']> {
  /** Does all that needs no decision, such as dealing. Called once the observers are watching. */
  start(): void;

  /** Who must move now: not always the seat whose turn it is. */
  seatToAct(): Seat;

  /** Never empty between the start and the end. */
  legalMoves(): readonly G['move'][];

  /** Plays a move for the seat to act, or says why it is illegal. A refused move changes nothing. */
  play(move: G['move']): G['refusal'] | null;

  /** An independent game in the same position, which nobody watches. */
  copy(): TurnBasedGame<G>;
}
