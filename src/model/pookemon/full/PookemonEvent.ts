import type { Seat } from '../../core/Seat.js';
import type { PowerEvent } from '../powers/PowerEvent.js';
import type { BoardEvent } from '../table/BoardEvent.js';

/** What the game tells its observers: the events of the board and of the ledger, and one secret. */
export type PookemonEvent =
  BoardEvent | PowerEvent | Readonly<{ kind: 'cards-seen'; onlyFor: Seat; names: readonly string[] }>;
