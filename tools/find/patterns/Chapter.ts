import { groupBy } from '../../read/groupBy.js';
import type { Guide, Part } from '../../read/guide/Guide.js';
import type { ProjectFiles } from '../../read/project/ProjectFiles.js';
import type { Finding } from '../design/patterns/Findings.js';
import { findTest } from './findTest.js';
import { type Passage, passageOf } from './Passage.js';
import { patternNamed } from './patternAliases.js';
import type { Participant, ProjectCode } from './ProjectCode.js';

/** All that is known of one pattern in a project. What its note names but the code lacks is `null`. */
export type Chapter = Readonly<{
  pattern: string;
  participants: readonly Participant[];

  /** What the code itself shows of it: a project may use a pattern in several places. */
  findings: readonly Finding[];
  parts: readonly Part[];
  excerpt: Passage | null;
  test: Passage | null;
}>;

/** In the order of the guide. Then come the tagged patterns that have no note, and last those that were only found. */
export function chaptersOf(
  guide: Guide,
  code: ProjectCode,
  files: ProjectFiles,
  findings: readonly Finding[],
): Chapter[] {
  const tagged = code.scope.patterns.filter((pattern) => !code.scope.isOnlyFound(pattern));
  const byPattern = groupBy(findings, ({ pattern }) => patternNamed(pattern, tagged));
  const notes = new Map(guide.notes.map((note) => [patternNamed(note.pattern, tagged), note]));
  return [...new Set([...notes.keys(), ...tagged, ...byPattern.keys()])].map((pattern) => {
    const { parts = [], excerpt = null, test = null } = notes.get(pattern) ?? {};
    const participants = code.participants(pattern);
    const found = byPattern.get(pattern) ?? [];
    const first = methodThatProves(found) ?? (participants[0] ? passageOf(participants[0].type) : null);
    return {
      pattern,
      participants,
      findings: found,
      parts,
      excerpt: excerpt === null ? first : code.find(excerpt),
      test: test === null ? null : findTest(test, files),
    };
  });
}

/** What a guide points to, and the project does not have. */
export function deadPointers({ notes }: Guide, code: ProjectCode, files: ProjectFiles): string[] {
  return notes.flatMap(({ excerpt, test }) => [
    ...(excerpt !== null && code.find(excerpt) === null ? [excerpt] : []),
    ...(test !== null && findTest(test, files) === null ? [test] : []),
  ]);
}

/** The last line of a proof is where the pattern acts. */
function methodThatProves([finding]: readonly Finding[]): Passage | null {
  const proof = finding?.proofs.at(-1);
  if (finding === undefined || proof === undefined) return null;
  const members = finding.participants
    .filter(({ type }) => type.file === proof.file)
    .flatMap(({ type }) =>
      type.members.map(({ name, kind, lines }) => ({
        kind,
        ...passageOf(type),
        ...lines,
        name: `${type.name}.${name}`,
      })),
    );
  const method = members.find(
    ({ kind, line, endLine }) => kind === 'method' && line <= proof.line && proof.line <= endLine,
  );
  return method ? { name: method.name, path: method.path, line: method.line, endLine: method.endLine } : null;
}
