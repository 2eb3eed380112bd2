import { Power } from '../Power.js';
import type { PowerContext } from '../PowerContext.js';
import { AN_ALLY, type Selection } from '../Selection.js';

/** Résistance: an ally takes 10 less from every attack. */
export class ResistancePower extends Power {
  public readonly selections: readonly Selection[] = [AN_ALLY];

  public apply({ target }: PowerContext): void {
    target.receive({ name: 'resistance' });
  }
}
