import { heal } from '../health.js';
import { Power } from '../Power.js';
import type { PowerContext } from '../PowerContext.js';
import { AN_ALLY, type Selection } from '../Selection.js';

/** Soin total: an ally returns to full health. */
export class FullHealPower extends Power {
  public readonly selections: readonly Selection[] = [AN_ALLY];

  public apply({ board, target }: PowerContext): void {
    heal(board, [target], () => target.maxHealth);
  }
}
