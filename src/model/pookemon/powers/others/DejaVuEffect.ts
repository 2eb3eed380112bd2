import { Effect } from '../effects/Effect.js';

/**
 * @pattern Decorator ConcreteDecorator
 * Its bearer plays once more in the turn.
 */
export class DejaVuEffect extends Effect {
  public readonly power = 'deja-vu';

  public override plays(): number {
    return super.plays() + 1;
  }
}
