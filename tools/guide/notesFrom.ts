import type { Localised } from '../../src/view/core/Language.js';
import type { PatternNote, PatternProse } from './GameGuide.js';

type NoteMaker<Pattern> = (
  pattern: Pattern,
  excerpt: string,
  testFile: string,
  testTitle: string,
) => PatternNote;

/** Makes a game's notes, each with that pattern's prose in every language. */
export function notesFrom<Pattern extends string>(
  prose: Localised<Readonly<Record<Pattern, PatternProse>>>,
): NoteMaker<Pattern> {
  return (pattern, excerpt, file, title) => ({
    prose: { fr: prose.fr[pattern], en: prose.en[pattern] },
    excerpt,
    test: { file, title },
  });
}
