import { ElementaryEffect } from './ElementaryEffect.js';
import { Priority } from './Priority.js';
import type { Table } from './Table.js';

/**
 * @pattern Composite Leaf
 * The direction of play flips.
 */
export class ReverseEffect extends ElementaryEffect {
  public readonly priority: Priority = Priority.Reverse;

  public apply(table: Table): void {
    table.order.reverse();
    table.announce({ kind: 'reversed', seat: table.order.activeSeat });
  }
}
