import { Effect } from './Effect.js';

/**
 * @pattern Decorator ConcreteDecorator
 * The fourth slot is tied to its bearer, even one that has lost the power.
 */
export class TerritoryEffect extends Effect {
  public override holdsSlot(): boolean {
    return true;
  }
}
