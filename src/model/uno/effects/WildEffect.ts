import type { Choices } from './Effect.js';
import { EffectKind } from './EffectKind.js';
import { ElementaryEffect } from './ElementaryEffect.js';
import type { Table } from './Table.js';

/**
 * @pattern Composite Leaf
 * The card takes the colour that its player named.
 */
export class WildEffect extends ElementaryEffect {
  public readonly kind: EffectKind = EffectKind.Wild;

  public apply(table: Table, { colour }: Choices): void {
    if (colour !== null) table.nameColour(colour);
  }
}
