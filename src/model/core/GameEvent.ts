import type { Seat } from './Seat.js';

/** Something that happened in a game, as plain data. */
export interface GameEvent {
  readonly kind: string;

  /** Set on a secret: the only seat that is told. */
  readonly onlyFor?: Seat;
}
