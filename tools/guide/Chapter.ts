import { gameOfFile } from '../projectLayout.js';
import type { GameGuide, PatternNote } from './GameGuide.js';
import { findTest } from './findTest.js';
import type { GameCode, Participant } from './GameCode.js';
import type { Passage } from './Passage.js';
import type { ProjectFiles } from './ProjectFiles.js';

/** All that is known of one pattern in one game. What its note names but the code lacks is `null`. */
export type Chapter = Readonly<{
  pattern: string;
  participants: readonly Participant[];
  prose: PatternNote['prose'] | null;
  excerpt: Passage | null;
  test: Passage | null;
}>;

/** In the order of the guide. A pattern that was tagged and has no note yet comes last, with its participants. */
export function chaptersOf(guide: GameGuide, code: GameCode, files: ProjectFiles): Chapter[] {
  const notes = new Map(Object.entries(guide.patterns));
  const suites = files.tests().filter((path) => gameOfFile(path, [guide.name]) === guide.name);
  return [...new Set([...notes.keys(), ...code.scope.patterns])].map((pattern) => {
    const note = notes.get(pattern);
    return {
      pattern,
      participants: code.participants(pattern),
      prose: note?.prose ?? null,
      excerpt: note ? code.find(note.excerpt) : null,
      test: note ? (suites.flatMap((file) => findTest(note.test, file, files) ?? [])[0] ?? null) : null,
    };
  });
}
