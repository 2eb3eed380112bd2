import type { Play } from './Effect.js';
import { ElementaryEffect } from './ElementaryEffect.js';
import { Priority } from './Priority.js';
import type { Table } from './Table.js';

/**
 * @pattern Composite Leaf
 * The card takes the colour that its player named.
 */
export class WildEffect extends ElementaryEffect {
  public readonly priority: Priority = Priority.Wild;

  public apply(table: Table, play: Play): void {
    if (play.colour !== null) table.nameColour(play.colour);
  }
}
