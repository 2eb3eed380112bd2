import type { Entry } from '../../../read/git/Repository.js';

/** Where a file of a rendu comes from. A `partial` diagram lacks the classes of the files that cannot be read. */
export type Origin = Readonly<
  | { kind: 'own' }
  | { kind: 'copied'; from: string }
  | { kind: 'carried'; branch: string }
  | { kind: 'generated' }
  | { kind: 'partial'; unread: readonly string[] }
  | { kind: 'outline' }
>;

/** What the student has asked to add to the report. */
export type Addition = 'authors' | 'notes';

/** A file of a rendu, beside the sources. Its content is a new text, or a file that git has already. */
export type HandedFile = Readonly<{
  path: string;
  origin: Origin;
  content: string | Entry;
  additions?: readonly Addition[];
  /** That of a sheet. */
  title?: string;
}>;

/** What a rendu holds. `diagrams` are the week's class diagram, then its sheets. */
export type Delivery = Readonly<{
  commit: string;
  sources: Readonly<{ folder: string; count: number }>;
  report: string;
  diagrams: readonly HandedFile[];
  files: readonly HandedFile[];
}>;
