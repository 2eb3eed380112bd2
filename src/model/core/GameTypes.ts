import type { GameEvent } from './GameEvent.js';
import type { SeatView } from './SeatView.js';

/**
 * The kinds of data in which one game speaks. Shared code takes them as a single type parameter `G`, and
 * writes `G['move']` for "a move of that game". All but the view are plain data that survive JSON.
 */
export interface GameTypes {
  readonly move: object;

  /** Why a move is illegal. */
  readonly refusal: object;

  /** Why a strategy chose a move. */
  readonly reason: object;
  readonly event: GameEvent;
  readonly view: SeatView;
  readonly settings: object;

  /** The whole state of a game, its random generator included. */
  readonly snapshot: object;

  /** A snapshot that may leave things out. */
  readonly scenario: object;
}
