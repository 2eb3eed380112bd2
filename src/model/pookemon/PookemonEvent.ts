import type { Seat } from '../core/Seat.js';
import type { Matchup } from './Affinity.js';
import type { PowerEvent } from './powers/PowerEvent.js';

/** What the game tells its observers. */
export type PookemonEvent = Readonly<
  | { kind: 'game-started'; firstSeat: Seat }
  | { kind: 'turn-started'; seat: Seat; turn: number }
  | { kind: 'cards-drawn'; seat: Seat; count: number }
  | { kind: 'cards-seen'; onlyFor: Seat; names: readonly string[] }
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
  | PowerEvent
>;
