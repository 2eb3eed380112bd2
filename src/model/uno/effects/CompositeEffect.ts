import type { Effect, Play } from './Effect.js';
import { Priority } from './Priority.js';
import type { Table } from './Table.js';

/**
 * @pattern Composite Composite
 * Passes each call on to its children, by priority and not as they are written: {Skip, Draw} draws first.
 */
export class CompositeEffect implements Effect {
  /** @composition */
  public readonly children: readonly Effect[];

  public constructor(children: readonly Effect[]) {
    this.children = children.toSorted((first, second) => first.priority - second.priority);
  }

  /** Inside another composite, it waits until its last child may run. */
  public get priority(): Priority {
    return this.children.at(-1)?.priority ?? Priority.Wild;
  }

  public apply(table: Table, play: Play): void {
    for (const child of this.children) child.apply(table, play);
  }

  public penalty(): number {
    return this.children.reduce((total, child) => total + child.penalty(), 0);
  }

  public skips(): boolean {
    return this.children.some((child) => child.skips());
  }
}

/** That of a number card. */
export const NO_EFFECT: Effect = new CompositeEffect([]);
