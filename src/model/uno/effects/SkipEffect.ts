import { ElementaryEffect } from './ElementaryEffect.js';
import { Priority } from './Priority.js';
import type { Table } from './Table.js';

/**
 * @pattern Composite Leaf
 * The cursor moves on to the next player, so that the end of the turn carries it past them.
 */
export class SkipEffect extends ElementaryEffect {
  public readonly priority: Priority = Priority.Skip;

  public apply(table: Table): void {
    table.order.skip();
    table.announce({ kind: 'turn-missed', seat: table.order.activeSeat });
  }

  public override skips(): boolean {
    return true;
  }
}
