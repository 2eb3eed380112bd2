import type { Arena } from '../../cards/Arena.js';
import { Fireball } from '../../heroes/Fireball.js';
import type { Refusal } from '../../Refusal.js';
import type { Aim } from '../../Target.js';

/** The real game's Fireball, which may hit any character. */
export class OriginalFireball extends Fireball {
  public override refusalOf(arena: Arena, aim: Aim): Refusal | null {
    if (aim === null) return super.refusalOf(arena, aim);
    return arena.characterAt(aim) === null ? { kind: 'no-such-minion' } : null;
  }
}
