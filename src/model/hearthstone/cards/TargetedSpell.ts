import type { Field } from '../minions/Field.js';
import type { Minion } from '../minions/Minion.js';
import type { Refusal } from '../Refusal.js';
import { type Aim, HERO_SLOT } from '../Target.js';
import type { Arena } from './Arena.js';
import { Card } from './Card.js';

/** A spell that is cast on one minion, of either side. Taunt does not bind it. */
export abstract class TargetedSpell extends Card {
  public override refusalOf(arena: Arena, aim: Aim): Refusal | null {
    const minionCount = arena.active.field.minions.length + arena.opponent.field.minions.length;
    if (minionCount === 0) return { kind: 'no-minion-to-target' };
    if (aim === null) return { kind: 'target-needed' };
    if (aim.slot === HERO_SLOT) return { kind: 'minions-only' };
    return arena.minionAt(aim) === null ? { kind: 'no-such-minion' } : null;
  }

  public resolve(arena: Arena, aim: Aim): void {
    const minion = arena.minionAt(aim);
    if (aim !== null && minion !== null) this.castOn(minion, arena.player(aim.seat).field);
  }

  protected abstract castOn(minion: Minion, itsField: Field): void;
}
