import type { Choices, Effect } from './Effect.js';
import type { EffectKind } from './EffectKind.js';
import type { Table } from './Table.js';

/**
 * @pattern Composite Leaf
 * One thing that a card can do. Its kind is also its priority.
 */
export abstract class ElementaryEffect implements Effect {
  public abstract readonly kind: EffectKind;

  public abstract apply(table: Table, choices: Choices): void;

  public repeat(times: number, table: Table, choices: Choices): void {
    for (let done = 0; done < times; done++) this.apply(table, choices);
  }

  public count(kind: EffectKind): number {
    return kind === this.kind ? 1 : 0;
  }

  public leaves(): readonly ElementaryEffect[] {
    return [this];
  }
}
