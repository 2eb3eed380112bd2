import type { UnreadLine } from '../../read/drawn/Drawn.js';

/** What is `missing` is in the code alone, and what is `extra` in the diagram alone. A `name` is a likely typo. */
export type DifferenceKind =
  | `${'missing' | 'extra'}-${'type' | 'member' | 'parent' | 'association'}`
  | ('name' | 'kind' | 'visibility' | 'type' | 'parameters' | 'static' | 'abstract' | 'multiplicity');

/** `text` is what stands there, and `null` where something is lacking. */
export type Place = Readonly<{ file: string; line: number; text: string | null }>;

/** A type that one side lacks has no place there. */
export type Difference = Readonly<{
  kind: DifferenceKind;
  type: string;
  member: string | null;
  diagram: Place | null;
  code: Place | null;
}>;

export type Verdict = Readonly<{
  differences: readonly Difference[];

  /** What the course lets a diagram leave out. */
  omitted: Readonly<Record<'accessors' | 'constructors' | 'overrides', number>>;
  unread: readonly UnreadLine[];

  /** The number of types that are on both sides. */
  compared: number;

  /** It calls itself an excerpt, so what it lacks was not looked for. */
  isPartial: boolean;
}>;
