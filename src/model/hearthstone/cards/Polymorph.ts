import type { CardName } from '../names.js';
import type { Aim } from '../Target.js';
import { type Caster, minionAt, ownerAt } from './Caster.js';
import { TargetedSpell } from './TargetedSpell.js';

/**
 * @pattern FactoryMethod ConcreteProduct
 * Turns a minion into a 1/1 Sheep. It is a new minion, so no decorator has to be unwrapped.
 */
export class Polymorph extends TargetedSpell {
  public readonly name: CardName = 'polymorph';
  public readonly cost: number = 4;

  public resolve(caster: Caster, aim: Aim): void {
    ownerAt(caster, aim).field.replace(minionAt(caster, aim), 'sheep');
  }
}
