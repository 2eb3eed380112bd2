import { ElementaryEffect } from '../../effects/ElementaryEffect.js';
import { Priority } from '../../effects/Priority.js';
import type { Table } from '../../effects/Table.js';
import { FullBoard } from '../board/FullBoard.js';

/** Every hand moves one seat in the direction of play, unless this card has just won the round. */
export class PassHandsEffect extends ElementaryEffect {
  public readonly priority: Priority = Priority.Skip;

  /** Only the full game's board moves hands. */
  public apply(table: Table): void {
    if (table instanceof FullBoard && !table.hasEmptyHand()) table.passHands();
  }
}
