import type { Arena } from '../../src/model/hearthstone/cards/Arena.js';
import { HeroPower } from '../../src/model/hearthstone/heroes/HeroPower.js';

/** 2 damage to the enemy hero. */
export class Scorch extends HeroPower {
  public resolve(arena: Arena): void {
    arena.opponent.life.takeDamage(2);
  }
}
