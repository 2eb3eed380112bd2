import { reachable } from '../../../read/code/reachable.js';
import { isInheritance } from '../../../read/code/relations.js';
import type { Member, SourceModel, SourceType } from '../../../read/code/SourceModel.js';
import { groupBy } from '../../../read/groupBy.js';

/** The types of a project: who extends whom, and what a name stands for in a file. */
export class Hierarchy {
  public readonly types: readonly SourceType[];
  private readonly byName: ReadonlyMap<string, readonly SourceType[]>;
  private readonly byPlace: ReadonlyMap<string, readonly SourceType[]>;
  private readonly imports: ReadonlyMap<string, readonly string[]>;
  private readonly ancestors = new Map<SourceType, SourceType[]>();
  private readonly descendants = new Map<SourceType, SourceType[]>();

  public constructor({ types, relations, files }: SourceModel) {
    this.types = types;
    this.byName = groupBy(types, ({ name }) => name);
    this.byPlace = groupBy(types, ({ file, name }) => `${file}#${name}`);
    this.imports = new Map(files.map(({ path, imports }) => [path, imports]));
    const byId = new Map(types.map((type) => [type.id, type]));
    const links = groupBy(relations.filter(isInheritance), ({ from }) => from);
    const parentsOf = ({ id }: SourceType): SourceType[] =>
      links.get(id)?.flatMap(({ to }) => byId.get(to) ?? []) ?? [];
    for (const type of types) this.descendants.set(type, []);
    for (const type of types) {
      const ancestors = [...reachable([type], parentsOf)].filter((other) => other !== type);
      this.ancestors.set(type, ancestors);
      for (const ancestor of ancestors) this.descendants.get(ancestor)?.push(type);
    }
  }

  /** The nearest first. */
  public above(type: SourceType): readonly SourceType[] {
    return this.ancestors.get(type) ?? [];
  }

  public below(type: SourceType): readonly SourceType[] {
    return this.descendants.get(type) ?? [];
  }

  /** Those below it that can be built. */
  public concreteBelow(type: SourceType): SourceType[] {
    return this.below(type).filter((other) => !isAbstract(other));
  }

  public isA(type: SourceType | null, ancestor: SourceType | null): boolean {
    return type !== null && ancestor !== null && (type === ancestor || this.above(type).includes(ancestor));
  }

  /** The file's own type of that name, or one that it imports. TypeScript's imports may pass through an index. */
  public named(written: string, file: string): SourceType | null {
    const name = written.replace(/^.*\./, '');
    const namesakes = this.byName.get(name);
    if (namesakes === undefined) return null;
    const home = [file, ...(this.imports.get(file) ?? [])].find((path) =>
      this.byPlace.has(`${path}#${name}`),
    );
    if (home !== undefined) return this.declaredAt(home, name)[0] ?? null;
    return namesakes.length === 1 && !file.endsWith('.java') ? (namesakes[0] ?? null) : null;
  }

  public declaredAt(file: string, name: string): readonly SourceType[] {
    return this.byPlace.get(`${file}#${name}`) ?? [];
  }
}

export function isAbstract({ kind }: SourceType): boolean {
  return kind === 'interface' || kind === 'abstract class';
}

/** The methods that can be called on one of its objects, as it declares them. */
export function operationsIn({ members }: SourceType): Member[] {
  return members.filter(
    ({ kind, isStatic, visibility }) => kind === 'method' && !isStatic && visibility !== 'private',
  );
}
