import { Power } from '../Power.js';
import type { PowerContext } from '../PowerContext.js';
import { AN_ENEMY, type Selection } from '../Selection.js';

/** Peur: an enemy's attacks deal 10 less. */
export class FearPower extends Power {
  public readonly selections: readonly Selection[] = [AN_ENEMY];

  public apply({ target }: PowerContext): void {
    target.receive({ name: 'fear' });
  }
}
