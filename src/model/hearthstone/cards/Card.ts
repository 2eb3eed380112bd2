import type { CardName } from '../names.js';
import { Action } from './Action.js';

/**
 * @pattern FactoryMethod Product
 * What a hero makes at each draw. A player pays for it and plays it without knowing which one it is.
 */
export abstract class Card extends Action {
  public abstract readonly name: CardName;
}

/** A card as the view gets it. */
export type ReadonlyCard = Pick<Card, 'name' | 'cost'>;
