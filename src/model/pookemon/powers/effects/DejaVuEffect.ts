import { Effect } from './Effect.js';

/**
 * @pattern Decorator ConcreteDecorator
 * Its bearer plays once more in the turn.
 */
export class DejaVuEffect extends Effect {
  public override plays(): number {
    return super.plays() + 1;
  }
}
