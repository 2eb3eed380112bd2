import type { Refusal } from '../Refusal.js';
import { type Aim, isSameAim } from '../Target.js';
import type { Caster } from './Caster.js';

/** Whatever mana pays for: a card or a hero's power. By default it takes no target, and is always possible. */
export abstract class Action {
  public abstract readonly cost: number;

  /** Takes effect. The aim is one of `aims`. */
  public abstract resolve(caster: Caster, aim: Aim): void;

  /** What makes it impossible whatever its aim, mana aside. */
  public hindrance(_caster: Caster): Refusal | null {
    return null;
  }

  public aims(_caster: Caster): Aim[] {
    return [null];
  }

  public refusal(caster: Caster, aim: Aim): Refusal | null {
    const isAllowed = this.aims(caster).some((allowed) => isSameAim(allowed, aim));
    if (isAllowed) return this.hindrance(caster);
    return this.hindrance(caster) ?? (aim === null ? { kind: 'target-needed' } : this.whyNotAt(aim, caster));
  }

  /** Why a target is none of `aims`. */
  protected whyNotAt(_target: NonNullable<Aim>, _caster: Caster): Refusal {
    return { kind: 'no-target-needed' };
  }
}
