import type { Board } from '../../Board.js';
import type { Pokemon } from '../../Pokemon.js';
import { Power } from '../Power.js';
import type { PowerContext } from '../PowerContext.js';
import type { Selection } from '../Selection.js';

/** Nécromancie: the user is eliminated, and a Pokémon of its side's discard pile takes its slot. */
export class NecromancyPower extends Power {
  public readonly selections: readonly Selection[] = [{ zone: 'discard', amount: 'one' }];

  /** There must be a slot left to take. */
  public override isPossible(_board: Board, user: Pokemon): boolean {
    return !user.traits.holdsSlot();
  }

  public apply({ board, user, target }: PowerContext): void {
    const slot = board.active.field.slots.indexOf(user);
    board.eliminate(board.active, user);
    board.active.bringBack(target, slot);
  }
}
