import { Effect } from '../effects/Effect.js';

/**
 * @pattern Decorator ConcreteDecorator
 * The extra slot is tied to its bearer, even one that has lost the power.
 */
export class TerritoryEffect extends Effect {
  public readonly power = 'territory-extension';

  public override holdsSlot(): boolean {
    return true;
  }
}
