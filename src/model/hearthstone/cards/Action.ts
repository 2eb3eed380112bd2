import type { Refusal } from '../Refusal.js';
import { type Aim, isSameAim, type Target } from '../Target.js';
import type { Caster } from './Caster.js';

/** Whatever mana pays for: a card or a hero's power. By default it takes no target, and is always possible. */
export abstract class Action {
  public abstract readonly cost: number;

  /** One that brings a minion needs room on the field. */
  protected readonly summons: boolean = false;

  /** Takes effect. The aim is one of `aims`. */
  public abstract resolve(caster: Caster, aim: Aim): void;

  /** What makes it impossible whatever its aim, mana aside. */
  public refusalToUse(caster: Caster): Refusal | null {
    return this.summons ? caster.field.refusalToSummon() : null;
  }

  public aims(_caster: Caster): Aim[] {
    return [null];
  }

  /** Why it cannot be used with this aim, or `null` if it can. */
  public refusalOf(caster: Caster, aim: Aim): Refusal | null {
    const refusal = this.refusalToUse(caster);
    if (refusal !== null || this.aims(caster).some((allowed) => isSameAim(allowed, aim))) return refusal;
    return aim === null ? { kind: 'target-needed' } : this.refusalOfTarget(aim, caster);
  }

  /** Why a target is none of `aims`. */
  protected refusalOfTarget(_target: Target, _caster: Caster): Refusal {
    return { kind: 'no-target-needed' };
  }
}
