import { Power } from '../Power.js';
import type { PowerContext } from '../PowerContext.js';
import { AN_ENEMY, type Selection } from '../Selection.js';

/** Empoisonnement: an enemy loses 10 at the start of each of its owner's turns. */
export class PoisoningPower extends Power {
  public readonly selections: readonly Selection[] = [AN_ENEMY];

  public apply({ target }: PowerContext): void {
    target.receive({ name: 'poison' });
  }
}
