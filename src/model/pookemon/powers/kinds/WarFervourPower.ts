import { Power } from '../Power.js';
import type { PowerContext } from '../PowerContext.js';
import { AN_ALLY, type Selection } from '../Selection.js';

/** Ferveur guerrière: an ally's attacks deal 10 more. */
export class WarFervourPower extends Power {
  public readonly selections: readonly Selection[] = [AN_ALLY];

  public apply({ target }: PowerContext): void {
    target.receive({ name: 'fervour' });
  }
}
