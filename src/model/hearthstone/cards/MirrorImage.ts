import type { CardName } from '../names.js';
import type { Arena } from './Arena.js';
import { Card } from './Card.js';

/**
 * @pattern FactoryMethod ConcreteProduct
 * Summons two 0/2 minions with Taunt.
 */
export class MirrorImage extends Card {
  public readonly name: CardName = 'mirror-image';
  public readonly cost: number = 1;

  public resolve(arena: Arena): void {
    arena.active.field.summon('mirror-image');
    arena.active.field.summon('mirror-image');
  }
}
