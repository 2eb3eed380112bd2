import { EffectKind } from './EffectKind.js';
import { ElementaryEffect } from './ElementaryEffect.js';
import type { Table } from './Table.js';

/**
 * @pattern Composite Leaf
 * The direction of play flips.
 */
export class ReverseEffect extends ElementaryEffect {
  public readonly kind: EffectKind = EffectKind.Reverse;

  public apply({ order, events }: Table): void {
    order.reverse();
    events.notify({ kind: 'reversed', seat: order.activeSeat });
  }
}
