import type { CardName } from '../names.js';
import type { Aim } from '../Target.js';
import { type Caster, minionAt, ownerAt } from './Caster.js';
import { TargetedSpell } from './TargetedSpell.js';

/**
 * @pattern FactoryMethod ConcreteProduct
 * Gives a minion 3 more attack.
 */
export class BlessingOfMight extends TargetedSpell {
  public readonly name: CardName = 'blessing-of-might';
  public readonly cost: number = 1;

  public resolve(caster: Caster, aim: Aim): void {
    ownerAt(caster, aim).field.bless(minionAt(caster, aim));
  }
}
