import type { Seat } from '../../core/Seat.js';
import type { Matchup } from '../cards/Element.js';

/** What the board tells its observers. None of it is secret: a draw gives a count, and no name. */
export type BoardEvent = Readonly<
  | { kind: 'game-started'; firstSeat: Seat }
  | { kind: 'turn-started'; seat: Seat; turn: number }
  | { kind: 'cards-drawn'; seat: Seat; count: number }
  | { kind: 'placed'; seat: Seat; name: string; slot: number }
  | {
      kind: 'attacked';
      seat: Seat;
      attacker: string;
      target: string;
      matchup: Matchup;
      damage: number;
      healthLeft: number;
    }
  | { kind: 'eliminated'; seat: Seat; name: string }
  | { kind: 'attacks-passed'; seat: Seat }
  | { kind: 'game-ended'; winner: Seat | null }
>;
