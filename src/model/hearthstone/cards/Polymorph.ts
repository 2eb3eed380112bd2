import type { Field } from '../minions/Field.js';
import type { Minion } from '../minions/Minion.js';
import type { CardName } from '../names.js';
import { TargetedSpell } from './TargetedSpell.js';

/**
 * @pattern FactoryMethod ConcreteProduct
 * Turns a minion into a 1/1 Sheep. It is a new minion, so no decorator has to be unwrapped.
 */
export class Polymorph extends TargetedSpell {
  public readonly name: CardName = 'polymorph';
  public readonly cost: number = 4;

  protected castOn(minion: Minion, itsField: Field): void {
    itsField.replace(minion, 'sheep');
  }
}
