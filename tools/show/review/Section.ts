import type { Finding, Gravity } from '../../find/compare/Difference.js';

/** A line of a file, with what stands there. */
export type Quote = Readonly<{ file: string; line: number; text: string | null }>;

/** A finding of the diagram, and the number by which the picture shows it. */
export type Mark = Readonly<{
  number: number;
  tone: Gravity | 'notation';
  finding: Pick<Finding, 'kind' | 'diagram'>;
}>;

export type Point = Readonly<{ text: string; quotes: readonly Quote[]; mark?: Mark }>;

/** Points of one kind. One with no title is a plain list, and one with no points only a sentence. */
export type Topic = Readonly<{
  title?: string;
  about?: string;
  points?: readonly Point[];
  isMinor?: boolean;
}>;

export type SectionName =
  'compilation' | 'diagram' | 'remarks' | 'patterns' | 'report' | 'changes' | 'authors';

/** A part of the review of a rendu, as both its page and its Markdown tell it. */
export type Section = Readonly<{ name: SectionName; title: string; topics: readonly Topic[] }>;
