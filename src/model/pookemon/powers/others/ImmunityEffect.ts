import { Effect } from '../effects/Effect.js';
import type { Traits } from '../effects/Traits.js';

/**
 * @pattern Decorator ConcreteDecorator
 * One enemy cannot attack its bearer. It ends with that enemy, even if the enemy comes back later.
 */
export class ImmunityEffect extends Effect {
  public readonly power = 'immunity';

  public constructor(
    inner: Traits,
    public readonly enemy: string,
  ) {
    super(inner);
  }

  public override canBeAttackedBy(attacker: string): boolean {
    return attacker !== this.enemy && super.canBeAttackedBy(attacker);
  }

  public override endsWith(name: string): boolean {
    return name === this.enemy;
  }
}
