import type { Seat } from '../../core/Seat.js';
import type { BoardEvent } from '../BoardEvent.js';
import type { CardName } from '../cards/faces.js';

/** How a card came to be played. */
export type Manner = 'in-turn' | 'jumped-in' | 'stacked';

/** What the full game tells its observers: the board's news, each player's own draws, and what the variants add. */
export type UnoEvent =
  | Exclude<BoardEvent, { kind: 'card-played' }>
  | Readonly<
      | { kind: 'card-played'; seat: Seat; card: CardName; manner: Manner; callsUno: boolean }
      | { kind: 'cards-seen'; seat: Seat; onlyFor: Seat; cards: readonly CardName[] }
      | { kind: 'hands-swapped'; seat: Seat; other: Seat }
      | { kind: 'hands-passed'; seat: Seat }
    >;
