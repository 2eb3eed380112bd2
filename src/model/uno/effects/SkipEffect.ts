import { EffectKind } from './EffectKind.js';
import { ElementaryEffect } from './ElementaryEffect.js';
import type { Table } from './Table.js';

/**
 * @pattern Composite Leaf
 * The cursor moves on to the next player, so that the end of the turn carries it past them.
 */
export class SkipEffect extends ElementaryEffect {
  public readonly kind: EffectKind = EffectKind.Skip;

  public apply({ order, events }: Table): void {
    order.skip();
    events.notify({ kind: 'turn-missed', seat: order.activeSeat });
  }
}
