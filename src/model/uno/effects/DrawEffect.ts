import type { Effect } from './Effect.js';
import { EffectKind } from './EffectKind.js';
import { ElementaryEffect } from './ElementaryEffect.js';
import type { Table } from './Table.js';

/**
 * @pattern Composite Leaf
 * The next player draws one card.
 */
export class DrawEffect extends ElementaryEffect {
  public readonly kind: EffectKind = EffectKind.Draw;

  public apply(table: Table): void {
    this.repeat(1, table);
  }

  public override repeat(times: number, table: Table): void {
    table.penalise(table.order.nextSeat, times);
  }
}

export function draws(count: number): Effect[] {
  return new Array<Effect>(count).fill(new DrawEffect());
}
