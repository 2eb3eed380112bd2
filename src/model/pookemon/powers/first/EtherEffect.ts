import type { Element } from '../../cards/Element.js';
import { Effect } from '../effects/Effect.js';
import { Ether } from './Ether.js';

/**
 * @pattern Decorator ConcreteDecorator
 * Its bearer's element is Ether. It does not ask what it wraps, so the latest change wins.
 */
export class EtherEffect extends Effect {
  public readonly power = 'ether-affinity';

  public override element(): Element {
    return Ether.INSTANCE;
  }
}
