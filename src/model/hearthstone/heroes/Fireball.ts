import type { Arena } from '../cards/Arena.js';
import type { Refusal } from '../Refusal.js';
import type { Aim } from '../Target.js';
import { HeroPower } from './HeroPower.js';

/**
 * @pattern FactoryMethod ConcreteProduct
 * The Mage's power: 1 damage to an enemy, minion or hero. Taunt does not bind it.
 */
export class Fireball extends HeroPower {
  public override refusalOf(arena: Arena, aim: Aim): Refusal | null {
    if (aim === null) return { kind: 'target-needed' };
    if (aim.seat === arena.active.seat) return { kind: 'enemies-only' };
    return arena.characterAt(aim) === null ? { kind: 'no-such-minion' } : null;
  }

  public resolve(arena: Arena, aim: Aim): void {
    arena.characterAt(aim)?.takeDamage(1);
  }
}
