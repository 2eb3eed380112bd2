import { type Caster, characterAt } from '../cards/Caster.js';
import type { Refusal } from '../Refusal.js';
import { type Aim, heroOf, type Target } from '../Target.js';
import { HeroPower } from './HeroPower.js';

/**
 * @pattern FactoryMethod ConcreteProduct
 * The Mage's power: 1 damage to an enemy, minion or hero. Taunt does not bind it.
 */
export class Fireball extends HeroPower {
  public override aims(caster: Caster): Target[] {
    const sides = caster.rules.fireballHitsAllies ? [caster.opponent, caster] : [caster.opponent];
    return sides.flatMap(({ seat, field }) => [heroOf(seat), ...field.targets()]);
  }

  public resolve(caster: Caster, aim: Aim): void {
    characterAt(caster, aim).takeDamage(1);
  }

  protected override refusalOfTarget(target: Target, caster: Caster): Refusal {
    const isSpared = target.seat === caster.seat && !caster.rules.fireballHitsAllies;
    return { kind: isSpared ? 'enemies-only' : 'no-such-minion' };
  }
}
