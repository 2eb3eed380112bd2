import { Power } from '../Power.js';
import type { PowerContext } from '../PowerContext.js';
import { AN_ALLY, type Selection } from '../Selection.js';

/** Berserk: an ally's attack value is doubled for this turn. */
export class BerserkPower extends Power {
  public readonly selections: readonly Selection[] = [AN_ALLY];

  public apply({ target, board }: PowerContext): void {
    target.receive({ name: 'berserk', lastTurn: board.turn });
  }
}
