import { Power } from '../Power.js';
import type { PowerContext } from '../PowerContext.js';
import { AN_ALLY, type Selection } from '../Selection.js';

/** Protection: an ally cannot be attacked during the opponent's next turn. */
export class ProtectionPower extends Power {
  public readonly selections: readonly Selection[] = [AN_ALLY];

  public apply({ target, board }: PowerContext): void {
    target.receive({ name: 'protection', lastTurn: board.turn + 1 });
  }
}
