import type { Element } from '../../cards/Element.js';
import { Effect } from '../effects/Effect.js';
import { Lead } from './Lead.js';

/**
 * @pattern Decorator ConcreteDecorator
 * Its bearer's element is Lead. It does not ask what it wraps, so the latest change wins.
 */
export class LeadEffect extends Effect {
  public readonly power = 'lead-affinity';

  public override element(): Element {
    return Lead.INSTANCE;
  }
}
