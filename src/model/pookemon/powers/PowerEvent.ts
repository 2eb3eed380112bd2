import type { Seat } from '../../core/Seat.js';

/** What the ledger tells its observers. */
export type PowerEvent = Readonly<
  /** `targets` leaves out the cards picked in a hand or a deck, which are secret. */
  | { kind: 'power-used'; seat: Seat; user: string; power: string; targets: readonly string[] }
  | { kind: 'healed'; seat: Seat; gains: readonly Readonly<{ name: string; amount: number }>[] }
  | { kind: 'poisoned'; seat: Seat; name: string; damage: number; healthLeft: number }
  | { kind: 'slot-lost'; seat: Seat; name: string }
>;
