import type { Line } from '../../read/drawn/Drawn.js';

/**
 * The kinds of difference, the gravest first. What is `missing` is in the code alone, and what is `extra` in the
 * diagram alone.
 */
export const DIFFERENCE_KINDS = {
  structure: [
    'no-class',
    'missing-type',
    'extra-type',
    'kind',
    'missing-parent',
    'extra-parent',
    'parent',
    'reversed-parent',
    'arrow-kind',
    'missing-association',
    'extra-association',
    'reversed-association',
    'extra-dependency',
  ],
  member: ['missing-member', 'extra-member', 'misplaced-member', 'multiplicity', 'type', 'parameters'],
  detail: ['abstract', 'static', 'visibility', 'name'],
} as const;

export const GRAVITIES = ['structure', 'member', 'detail'] as const;

export type Gravity = (typeof GRAVITIES)[number];

export type DifferenceKind = (typeof DIFFERENCE_KINDS)[Gravity][number];

/** The diagram means what the code says, and does not say it as UML does. */
export const NOTATION_KINDS = [
  'solid-dependency',
  'dashed-association',
  'solid-realisation',
  'dashed-generalisation',
  'diamond-end',
  'role-end',
  'field-twice',
  'member-twice',
  'no-multiplicity',
  'box-twice',
  'unclosed-box',
  'modifier',
] as const;

export type NotationKind = (typeof NOTATION_KINDS)[number];

/** `text` is what stands there, and `null` where something is lacking. */
export type Place = Readonly<{ file: string; line: number; text: string | null }>;

/** A type that one side lacks has no place there. */
export type Finding<Kind = DifferenceKind | NotationKind> = Readonly<{
  kind: Kind;
  type: string;
  member: string | null;
  diagram: Place | null;
  code: Place | null;
}>;

export type Difference = Finding<DifferenceKind> & Readonly<{ gravity: Gravity }>;

export type Excuse = 'accessors' | 'constructors' | 'overrides';

export type Verdict = Readonly<{
  /** The gravest first. */
  differences: readonly Difference[];
  notation: readonly Finding<NotationKind>[];
  /** What the course lets a diagram leave out. */
  omitted: Readonly<Record<Excuse, number>>;
  unread: readonly Line[];
  /** The number of types that are on both sides. */
  compared: number;
  /** It is an excerpt, or includes another file, so the types that it lacks were not looked for. */
  isPartial: boolean;
}>;

/** A fault of notation is no disagreement. A line that was not read may hide one. */
export function agrees({ differences, unread }: Verdict): boolean {
  return differences.length === 0 && unread.length === 0;
}

export function drawsNothing({ differences }: Verdict): boolean {
  return differences.some(({ kind }) => kind === 'no-class');
}
