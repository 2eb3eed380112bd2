import type { RandomState } from '../../core/Random.js';
import type { Seat } from '../../core/Seat.js';
import type { Colour } from '../cards/Colour.js';
import type { CardName } from '../cards/faces.js';
import type { Phase } from './Phase.js';
import type { Direction } from '../ReadonlyTurnOrder.js';
import type { RoundRecord } from '../table/ScoreSheet.js';

export type PlayerSnapshot = Readonly<{
  /** In the order in which the cards came. */
  hand: readonly CardName[];

  /** What everyone saw of the latest draws: the colour that was not followed, or `null` for a penalty card. */
  drewOn: readonly (Colour | null)[];
}>;

/** The card that the active player has just played, held aside until nobody can object to it. */
export type PendingSnapshot = Readonly<{
  card: CardName;
  colour: Colour | null;
  target: Seat | null;

  /** The size of its player's hand just after: a challenge does not judge the cards drawn since. */
  cardsLeft: number;

  /** The cards to draw on top of its own, from a stack or a failed challenge. */
  extraDraws: number;

  /** The opponents who may still point out a forgotten call. */
  catchersLeft: number;
}>;

export type BoardSnapshot = Readonly<{
  turn: number;
  activeSeat: Seat;
  direction: Direction;
  firstDealer: Seat;

  /** Who began the first round, which also depends on the first card. */
  firstSeat: Seat;

  /** The passes in a row with nothing to draw. */
  idlePasses: number;

  /** The turns in a row with nearly every card in a hand. Left out when there is none. */
  shortTurns?: number;
  players: readonly PlayerSnapshot[];

  /** Both piles go from the top card down. */
  drawPile: readonly CardName[];
  discardPile: readonly CardName[];

  /**
   * The wild cards that have come back from the discards, by their places in the hands and then the draw pile,
   * from its bottom. Left out when there is none.
   */
  reshuffledWilds?: readonly number[];
  pending: PendingSnapshot | null;
  rounds: readonly RoundRecord[];
  random: RandomState;
}>;

/**
 * @pattern Memento Memento
 * The whole game as plain data, finished rounds included: a save, an undo and a replay all start from one.
 */
export type Snapshot = BoardSnapshot & Readonly<{ phase: Phase }>;
