import { EffectKind } from './EffectKind.js';
import { ElementaryEffect } from './ElementaryEffect.js';
import type { Table } from './Table.js';

/**
 * @pattern Composite Leaf
 * Every hand moves one seat in the direction of play, unless this card has just won the round.
 */
export class PassHandsEffect extends ElementaryEffect {
  public readonly kind: EffectKind = EffectKind.PassHands;

  public apply(table: Table): void {
    if (table.hasEmptyHand()) return;
    table.moveHands((seat) => table.order.seatAfter(seat, -1));
    table.events.notify({ kind: 'hands-passed', seat: table.order.activeSeat });
  }
}
