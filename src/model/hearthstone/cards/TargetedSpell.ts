import type { Refusal } from '../Refusal.js';
import { HERO_SLOT, type Target } from '../Target.js';
import { Card } from './Card.js';
import type { Caster } from './Caster.js';

/** A spell that is cast on one minion, of either side. Taunt does not bind it. */
export abstract class TargetedSpell extends Card {
  public override aims(caster: Caster): Target[] {
    return [...caster.field.targets(), ...caster.opponent.field.targets()];
  }

  public override refusalToUse(caster: Caster): Refusal | null {
    const isBoardEmpty = caster.field.minions.length + caster.opponent.field.minions.length === 0;
    return isBoardEmpty ? { kind: 'no-minion-to-target' } : null;
  }

  protected override refusalOfTarget(target: Target): Refusal {
    return { kind: target.slot === HERO_SLOT ? 'minions-only' : 'no-such-minion' };
  }
}
