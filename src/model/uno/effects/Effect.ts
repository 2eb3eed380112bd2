import type { Seat } from '../../core/Seat.js';
import type { Colour } from '../cards/Colour.js';
import type { EffectKind } from './EffectKind.js';
import type { ElementaryEffect } from './ElementaryEffect.js';
import type { Table } from './Table.js';

/** What the player chose with the card: the colour of a wild card, and with whom a 7 swaps hands. */
export type Choices = Readonly<{ colour: Colour | null; target: Seat | null }>;

/**
 * @pattern Composite Component
 * What a card does, be it one thing or several: the board applies every card in the same way.
 */
export interface Effect {
  apply(table: Table, choices: Choices): void;

  /** How many elementary effects of this kind it holds: a +2 holds two draws. */
  count(kind: EffectKind): number;
  /** The elementary effects that it comes down to, from left to right. An elementary one gives itself. */
  leaves(): readonly ElementaryEffect[];
}
