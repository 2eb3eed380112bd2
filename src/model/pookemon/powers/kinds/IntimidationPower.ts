import { Power } from '../Power.js';
import type { PowerContext } from '../PowerContext.js';
import { AN_ENEMY, type Selection } from '../Selection.js';

/** Intimidation: the damage that an enemy deals is halved during its owner's next turn. */
export class IntimidationPower extends Power {
  public readonly selections: readonly Selection[] = [AN_ENEMY];

  public apply({ target, board }: PowerContext): void {
    target.receive({ name: 'intimidation', lastTurn: board.turn + 1 });
  }
}
