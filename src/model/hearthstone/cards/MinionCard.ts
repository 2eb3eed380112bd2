import type { MinionCardName } from '../names.js';
import type { Arena } from './Arena.js';
import { Card } from './Card.js';

const COSTS: Readonly<Record<MinionCardName, number>> = {
  'stonetusk-boar': 1,
  'goldshire-footman': 1,
  wolfrider: 3,
  'raid-leader': 3,
  'chillwind-yeti': 4,
  'chillblade-champion': 4,
  'public-defender': 2,
};

/**
 * @pattern FactoryMethod ConcreteProduct
 * Summons the minion whose name it bears.
 */
export class MinionCard extends Card {
  public readonly cost: number;

  public constructor(public readonly name: MinionCardName) {
    super();
    this.cost = COSTS[name];
  }

  public resolve(arena: Arena): void {
    arena.active.field.summon(this.name);
  }
}
