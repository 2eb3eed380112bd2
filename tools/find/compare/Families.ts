import { reachable } from '../../read/code/reachable.js';
import { isAssociation, isInheritance } from '../../read/code/relations.js';
import type { Relation, SourceFile, SourceModel, SourceType, TypeId } from '../../read/code/SourceModel.js';
import { groupBy } from '../../read/groupBy.js';
import { Family } from './Family.js';
import type { Holding, Parenthood } from './Family.js';

/** The family of each type of a model, worked out once. */
export class Families {
  private readonly types: ReadonlyMap<TypeId, SourceType>;
  private readonly files: ReadonlyMap<string, SourceFile>;
  private readonly leaving: ReadonlyMap<TypeId, readonly Relation[]>;
  private readonly known = new Map<SourceType, Family>();

  /** An excerpt `widens`: it may draw an arrow to the role that a field's type plays, one of its ancestors. */
  public constructor(
    model: SourceModel,
    private readonly widens: boolean,
  ) {
    this.types = new Map(model.types.map((type) => [type.id, type]));
    this.files = new Map(model.files.map((file) => [file.path, file]));
    this.leaving = groupBy(model.relations, ({ from }) => from);
  }

  public of(type: SourceType): Family {
    const family = this.known.get(type) ?? this.build(type);
    this.known.set(type, family);
    return family;
  }

  /** Whether the code of a type, or of an ancestor, names another. */
  public names(user: SourceType, used: SourceType): boolean {
    return this.withAncestors(user).some(({ id }) => this.leaving.get(id)?.some(({ to }) => to === used.id));
  }

  public areKin(one: SourceType, other: SourceType): boolean {
    return this.of(one).ancestors.includes(other) || this.of(other).ancestors.includes(one);
  }

  private build(type: SourceType): Family {
    const line = this.withAncestors(type);
    const holdings = line.flatMap((owner) => this.holdingsOf(owner));
    const names = new Set(line.flatMap(({ file }) => this.files.get(file)?.names ?? []));
    return new Family(type, this.parentsOf(type), line.slice(1), holdings, names);
  }

  private withAncestors(type: SourceType): SourceType[] {
    return [...reachable([type], (child) => this.parentsOf(child).map(({ parent }) => parent))];
  }

  private parentsOf({ id }: SourceType): Parenthood[] {
    return (this.leaving.get(id) ?? []).filter(isInheritance).flatMap(({ kind, to }) => {
      const parent = this.types.get(to);
      return parent ? [{ parent, isRealised: kind === 'realisation' }] : [];
    });
  }

  private holdingsOf({ id }: SourceType): Holding[] {
    return (this.leaving.get(id) ?? []).filter(isAssociation).flatMap(({ field, multiplicity, to }) => {
      const held = this.types.get(to);
      if (held === undefined) return [];
      const roles = this.withAncestors(held);
      return [{ field, multiplicity, held, roles, targets: this.widens ? roles : [held] }];
    });
  }
}
