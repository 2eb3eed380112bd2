import type { Board } from '../../Board.js';
import { MAX_FIELD_SLOTS } from '../../figures.js';
import { Power } from '../Power.js';
import type { PowerContext } from '../PowerContext.js';
import type { Selection } from '../Selection.js';

/** Extension du territoire: the field gains a fourth slot, which may be filled from the hand at once. */
export class TerritoryExtensionPower extends Power {
  public readonly selections: readonly Selection[] = [{ zone: 'hand', amount: 'one-or-none' }];

  public override isPossible(board: Board): boolean {
    return board.active.field.slots.length < MAX_FIELD_SLOTS;
  }

  public apply(context: PowerContext): void {
    const player = context.board.active;
    context.user.receive({ name: 'territory' });
    const slot = player.field.addSlot();
    for (const { name } of context.picked(0)) player.place(name, slot);
  }
}
