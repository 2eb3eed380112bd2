import type { Entry } from '../../../read/git/Repository.js';

/** Where a file of a rendu comes from. */
export type Origin = Readonly<
  | { kind: 'own' }
  | { kind: 'copied'; from: string }
  | { kind: 'carried'; branch: string }
  | { kind: 'generated' }
  | { kind: 'outline' }
>;

/** A file of a rendu, beside the sources. Its content is a new text, or a file that git has already. */
export type HandedFile = Readonly<{ path: string; origin: Origin; content: string | Entry }>;

/** What a rendu holds, for the student to see. `signed` is the report that was given the authors' names. */
export type Delivery = Readonly<{
  commit: string;
  sources: Readonly<{ folder: string; count: number }>;
  files: readonly Pick<HandedFile, 'path' | 'origin'>[];
  signed: string | null;
}>;
