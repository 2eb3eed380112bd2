import { heal } from '../health.js';
import { type Frequency, Power } from '../Power.js';
import type { PowerContext } from '../PowerContext.js';
import { AN_ALLY, type Selection } from '../Selection.js';

const HEALING = 30;

/** Soin simple: an ally regains 30. */
export class SimpleHealPower extends Power {
  public override readonly frequency: Frequency = 'each-turn';
  public readonly selections: readonly Selection[] = [AN_ALLY];

  public apply({ board, target }: PowerContext): void {
    heal(board, [target], () => HEALING);
  }
}
