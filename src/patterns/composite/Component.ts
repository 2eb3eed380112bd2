/**
 * @pattern Composite Component
 * A single part or a whole tree of them: whoever uses it need not know which.
 */
export interface Component<Leaf> {
  /** The single parts that it comes down to, from left to right. A leaf gives itself. */
  leaves(): readonly Leaf[];
}
