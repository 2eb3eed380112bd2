import type { CardName } from '../names.js';
import { Card } from './Card.js';
import type { Caster } from './Caster.js';

/**
 * @pattern FactoryMethod ConcreteProduct
 * Summons two 0/2 minions with Taunt, or only one if there is no room for both.
 */
export class MirrorImage extends Card {
  public readonly name: CardName = 'mirror-image';
  public readonly cost: number = 1;
  protected override readonly summons: boolean = true;

  public resolve(caster: Caster): void {
    caster.field.summon('mirror-image');
    caster.field.summon('mirror-image');
  }
}
