import { Power } from '../Power.js';
import type { PowerContext } from '../PowerContext.js';
import { AN_ENEMY, type Selection } from '../Selection.js';

/** Kamikaze: the user and an enemy are both eliminated. */
export class KamikazePower extends Power {
  public readonly selections: readonly Selection[] = [AN_ENEMY];

  public apply({ board, user, target }: PowerContext): void {
    board.eliminate(board.active, user);
    board.eliminate(board.opponent, target);
  }
}
