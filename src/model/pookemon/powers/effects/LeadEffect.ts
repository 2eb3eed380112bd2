import { Affinity } from '../../Affinity.js';
import { Effect } from './Effect.js';

/**
 * @pattern Decorator ConcreteDecorator
 * Its bearer's affinity is Lead. It does not ask what it wraps, so the latest change wins.
 */
export class LeadEffect extends Effect {
  public override affinity(): Affinity {
    return Affinity.Lead;
  }
}
