import type { Localised } from '../../../src/view/core/Language.js';

/** A heading and the Markdown below it. */
export type Part = Readonly<{ heading: string; text: string }>;

/** Why a project uses a pattern. */
export type Note = Readonly<{
  /** As its author spells it. */
  pattern: string;
  parts: readonly Part[];
  /** The code to show, `Class` or `Class.method`, and the title or the name of the test that shows it at work. */
  excerpt: string | null;
  test: string | null;
}>;

/** What only a project's author can say of its design. Texts are Markdown, and empty where they say nothing. */
export type Guide = Readonly<{
  title: string;
  summary: string;
  architecture: string;
  notes: readonly Note[];
  questions: readonly Part[];
}>;

/** The files that may hold a guide, the one for each language first. */
export const GUIDE_FILES: Localised<readonly string[]> = {
  fr: ['soutenance.md', 'soutenance.en.md'],
  en: ['soutenance.en.md', 'soutenance.md'],
};
