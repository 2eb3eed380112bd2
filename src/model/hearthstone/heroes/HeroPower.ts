import { Action } from '../cards/Action.js';
import { POWER_COST } from '../figures.js';

/**
 * @pattern FactoryMethod Product
 * What a hero can do once a turn without a card, always for the same mana.
 */
export abstract class HeroPower extends Action {
  public readonly cost: number = POWER_COST;
}
