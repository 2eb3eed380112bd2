import { Power } from '../Power.js';
import type { PowerContext } from '../PowerContext.js';
import { AN_ENEMY, type Selection } from '../Selection.js';

/** Affinité Plomb: an enemy's affinity becomes Lead, which every other beats. */
export class LeadAffinityPower extends Power {
  public readonly selections: readonly Selection[] = [AN_ENEMY];

  public apply({ target }: PowerContext): void {
    target.receive({ name: 'lead' });
  }
}
