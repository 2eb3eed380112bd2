import { heal } from '../health.js';
import { type Frequency, Power } from '../Power.js';
import type { PowerContext } from '../PowerContext.js';
import type { Selection } from '../Selection.js';

const HEALING = 10;

/** Soin de zone: every ally regains 10. */
export class AreaHealPower extends Power {
  public override readonly frequency: Frequency = 'each-turn';
  public readonly selections: readonly Selection[] = [];

  public apply({ board }: PowerContext): void {
    heal(board, board.active.field.pokemons(), () => HEALING);
  }
}
