import type { Seat } from '../../core/Seat.js';
import type { Colour } from '../cards/Colour.js';
import type { CardName } from '../cards/faces.js';

/** Plays a card, in turn or out of it. Only a wild card has a colour, and only a 7 that swaps has a target. */
export type PlayMove = Readonly<{
  kind: 'play';
  card: CardName;
  colour: Colour | null;
  target: Seat | null;
  callsUno: boolean;
}>;

export type Move =
  | PlayMove
  /** Draws a card, or accepts the penalty of a +2 or a +4. */
  | Readonly<{ kind: 'draw' }>
  /** Ends the turn, or lets a chance to catch or to jump in go by. */
  | Readonly<{ kind: 'pass' }>
  /** For a Wild that is turned up as the first card. */
  | Readonly<{ kind: 'name-colour'; colour: Colour }>
  | Readonly<{ kind: 'catch' }>
  | Readonly<{ kind: 'challenge' }>;
