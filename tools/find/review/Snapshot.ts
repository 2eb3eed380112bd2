import type { SourceModel, SourceType } from '../../read/code/SourceModel.js';
import { groupBy } from '../../read/groupBy.js';
import type { Changes, MemberChanges } from './Review.js';

/** `print` is the same for two texts that differ only by their comments, their imports and their layout. */
export type SourcePrint = Readonly<{ path: string; print: string; length: number }>;

/** The little that is kept of a rendu, to compare it with the next. A paper is known by its fingerprint. */
export type Snapshot = Readonly<{
  branch: string;
  lines: number;
  sources: readonly SourcePrint[];
  /** The members of each type, by its name. */
  types: ReadonlyMap<string, readonly string[]>;
  diagram: string | undefined;
  report: string | undefined;
}>;

/** Types that bear one name, such as two nested `Builder`s, are taken together. */
export function membersByType({ types }: SourceModel): Map<string, string[]> {
  const byName = [...groupBy(types, ({ name }) => name)];
  return new Map(byName.map(([name, namesakes]) => [name, [...new Set(namesakes.flatMap(memberNamesOf))]]));
}

function memberNamesOf({ members, literals }: SourceType): string[] {
  const named = members.filter(({ kind }) => kind !== 'constructor');
  return [...literals, ...named.map(({ kind, name }) => (kind === 'method' ? `${name}()` : name))];
}

export function changesBetween(before: Snapshot, after: Snapshot): Changes {
  const prints = new Set(before.sources.map(({ print }) => print));
  const editedFiles = after.sources.filter(({ print }) => !prints.has(print)).map(({ path }) => path);
  const isSame = {
    code: editedFiles.length === 0 && before.sources.length === after.sources.length,
    diagram: after.diagram !== undefined && after.diagram === before.diagram,
    report: after.report !== undefined && after.report === before.report,
  };
  return {
    since: before.branch,
    lines: after.lines - before.lines,
    addedTypes: without([...after.types.keys()], [...before.types.keys()]),
    removedTypes: without([...before.types.keys()], [...after.types.keys()]),
    members: [...after.types].flatMap(([type, members]) =>
      memberChanges(type, before.types.get(type) ?? members, members),
    ),
    editedFiles,
    unchanged: (['code', 'diagram', 'report'] as const).filter((part) => isSame[part]),
  };
}

function memberChanges(type: string, before: readonly string[], after: readonly string[]): MemberChanges[] {
  const added = without(after, before);
  const removed = without(before, after);
  return added.length + removed.length > 0 ? [{ type, added, removed }] : [];
}

function without(names: readonly string[], others: readonly string[]): string[] {
  const known = new Set(others);
  return names.filter((name) => !known.has(name));
}
