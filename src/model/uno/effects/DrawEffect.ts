import type { Play } from './Effect.js';
import { ElementaryEffect } from './ElementaryEffect.js';
import { Priority } from './Priority.js';
import type { Table } from './Table.js';

/**
 * @pattern Composite Leaf
 * The next player draws cards.
 */
export class DrawEffect extends ElementaryEffect {
  public readonly priority: Priority = Priority.Draw;

  public constructor(private readonly count: number) {
    super();
  }

  public apply(table: Table, play: Play): void {
    table.penalise(table.order.nextSeat, this.count + play.extraDraws);
  }

  public override penalty(): number {
    return this.count;
  }
}
