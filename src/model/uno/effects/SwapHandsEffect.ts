import type { Choices } from './Effect.js';
import { EffectKind } from './EffectKind.js';
import { ElementaryEffect } from './ElementaryEffect.js';
import type { Table } from './Table.js';

/**
 * @pattern Composite Leaf
 * The player swaps hands with the opponent they chose. A last card has no target, and wins with no swap.
 */
export class SwapHandsEffect extends ElementaryEffect {
  public readonly kind: EffectKind = EffectKind.SwapHands;

  public apply(table: Table, { target }: Choices): void {
    if (target === null) return;
    const player = table.order.activeSeat;
    table.moveHands((seat) => {
      if (seat === player) return target;
      return seat === target ? player : seat;
    });
    table.events.notify({ kind: 'hands-swapped', seat: player, other: target });
  }
}
