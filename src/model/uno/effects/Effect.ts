import type { Colour } from '../cards/Colour.js';
import type { Priority } from './Priority.js';
import type { Table } from './Table.js';

/** What goes with a card that is played: the colour named for it, and the draws that a lost challenge adds. */
export type Play = Readonly<{ colour: Colour | null; extraDraws: number }>;

/**
 * @pattern Composite Component
 * What a card does, be it one thing or several: every card is applied with the same call.
 */
export interface Effect {
  readonly priority: Priority;

  apply(table: Table, play: Play): void;

  /** The cards that it makes the next player draw. */
  penalty(): number;

  /** Whether the next player misses a turn. */
  skips(): boolean;
}
