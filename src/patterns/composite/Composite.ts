import type { Component } from './Component.js';

/**
 * @pattern Composite Composite
 * A component made of components, which may be composites in their turn.
 */
export abstract class Composite<Leaf> implements Component<Leaf> {
  public constructor(
    /** @aggregation */
    private readonly children: readonly Component<Leaf>[],
  ) {}

  public leaves(): readonly Leaf[] {
    return this.children.flatMap((child) => child.leaves());
  }
}
