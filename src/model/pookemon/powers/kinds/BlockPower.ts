import { Power } from '../Power.js';
import type { PowerContext } from '../PowerContext.js';
import { AN_ENEMY, type Selection } from '../Selection.js';

/** Blocage: an enemy cannot play during its owner's next turn. */
export class BlockPower extends Power {
  public readonly selections: readonly Selection[] = [AN_ENEMY];

  public apply({ target, board }: PowerContext): void {
    target.receive({ name: 'block', lastTurn: board.turn + 1 });
  }
}
