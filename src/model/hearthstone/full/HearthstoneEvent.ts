import type { Seat } from '../../core/Seat.js';
import type { CardName } from '../names.js';
import type { BoardEvent } from '../players/BoardEvent.js';

/** What the full game tells its observers: all that the board does, and to each player the cards that they drew. */
export type HearthstoneEvent =
  BoardEvent | Readonly<{ kind: 'cards-seen'; seat: Seat; onlyFor: Seat; cards: readonly CardName[] }>;
