import { Action } from '../cards/Action.js';

/**
 * @pattern FactoryMethod Product
 * What a hero can do once a turn without a card, always for the same mana.
 */
export abstract class HeroPower extends Action {
  public static readonly COST: number = 2;

  public readonly cost: number = HeroPower.COST;
}
