import { ElementaryEffect } from '../../effects/ElementaryEffect.js';
import { Priority } from '../../effects/Priority.js';
import type { Table } from '../../effects/Table.js';
import { FullBoard } from '../board/FullBoard.js';

/** The player swaps hands with the opponent they chose. A last card has no target, and wins with no swap. */
export class SwapHandsEffect extends ElementaryEffect {
  public readonly priority: Priority = Priority.Skip;

  /** Only the full game's board moves hands. */
  public apply(table: Table): void {
    if (table instanceof FullBoard) table.swapHands();
  }
}
