import type { Choices, Effect } from './Effect.js';
import type { EffectKind } from './EffectKind.js';
import type { ElementaryEffect } from './ElementaryEffect.js';
import type { Table } from './Table.js';

/**
 * @pattern Composite Composite
 * Runs its elementary effects by priority, however they are written or nested: {Skip, Draw, Draw} draws first.
 */
export class CompositeEffect implements Effect {
  public constructor(
    /** @aggregation */
    private readonly effects: readonly Effect[],
  ) {}

  /** Effects of one kind run together, so that two draws are told as "draws 2 cards". */
  public apply(table: Table, choices: Choices): void {
    const kindsDone = new Set<EffectKind>();
    for (const leaf of this.leavesByPriority()) {
      if (!kindsDone.has(leaf.kind)) leaf.repeat(this.count(leaf.kind), table, choices);
      kindsDone.add(leaf.kind);
    }
  }

  public count(kind: EffectKind): number {
    return this.effects.reduce((total, effect) => total + effect.count(kind), 0);
  }

  public leaves(): readonly ElementaryEffect[] {
    return this.effects.flatMap((effect) => effect.leaves());
  }

  private leavesByPriority(): ElementaryEffect[] {
    return this.leaves().toSorted((first, second) => first.kind - second.kind);
  }
}
