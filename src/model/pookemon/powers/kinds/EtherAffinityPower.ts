import { Power } from '../Power.js';
import type { PowerContext } from '../PowerContext.js';
import { AN_ALLY, type Selection } from '../Selection.js';

/** Affinité Ether: an ally's affinity becomes Ether, which beats every other. */
export class EtherAffinityPower extends Power {
  public readonly selections: readonly Selection[] = [AN_ALLY];

  public apply({ target }: PowerContext): void {
    target.receive({ name: 'ether' });
  }
}
