import { Power } from '../Power.js';
import type { PowerContext } from '../PowerContext.js';
import { AN_ALLY, type Selection } from '../Selection.js';

/** Déjà-vu: an ally plays a second time this turn. */
export class DejaVuPower extends Power {
  public readonly selections: readonly Selection[] = [AN_ALLY];

  public apply({ target, board }: PowerContext): void {
    target.receive({ name: 'deja-vu', lastTurn: board.turn });
  }
}
