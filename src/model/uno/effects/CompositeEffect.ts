import { Composite } from '../../../patterns/composite/Composite.js';
import type { Choices, Effect } from './Effect.js';
import type { EffectKind } from './EffectKind.js';
import type { ElementaryEffect } from './ElementaryEffect.js';
import type { Table } from './Table.js';

/**
 * @pattern Composite Composite
 * Runs its elementary effects by priority, however they are written or nested: {Skip, Draw, Draw} draws first.
 */
export class CompositeEffect extends Composite<ElementaryEffect> implements Effect {
  private readonly byPriority: readonly ElementaryEffect[] = this.leaves().toSorted(
    (first, second) => first.kind - second.kind,
  );

  public apply(table: Table, choices: Choices): void {
    // Effects of one kind run together, so that two draws are told as "draws 2 cards".
    const oneOfEachKind = new Map(this.byPriority.map((leaf) => [leaf.kind, leaf]));
    for (const [kind, leaf] of oneOfEachKind) leaf.repeat(this.count(kind), table, choices);
  }

  public count(kind: EffectKind): number {
    return this.byPriority.reduce((total, leaf) => total + leaf.count(kind), 0);
  }
}
