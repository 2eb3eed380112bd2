import { Power } from '../Power.js';
import type { PowerContext } from '../PowerContext.js';
import { AN_ALLY, type Selection } from '../Selection.js';

/** Soin permanent: an ally regains 10 at the start of each of its owner's turns. */
export class LastingHealPower extends Power {
  public readonly selections: readonly Selection[] = [AN_ALLY];

  public apply({ target }: PowerContext): void {
    target.receive({ name: 'healing' });
  }
}
