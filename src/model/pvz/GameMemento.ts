import type { GardenMemento } from './mementos.js';
import type { PhaseName } from './PhaseName.js';

/**
 * @pattern Memento Memento
 * The whole state of a game, down to each timer and to the dice, so that a saved game goes on identically.
 */
export interface GameMemento {
  readonly phase: PhaseName;
  readonly garden: GardenMemento;
}
