import {
  isAssociation,
  isDependency,
  isInheritance,
  relationsAmong,
  withAncestors,
} from '../read/code/relations.js';
import type {
  Association,
  Inheritance,
  Relation,
  SourceModel,
  SourceType,
  TypeId,
} from '../read/code/SourceModel.js';
import { bridges } from './bridges.js';

/** A few types taken out of a model, with the fewest arrows that still tell how they work together. */
export class Excerpt {
  private readonly ids: ReadonlySet<TypeId> = new Set(this.types.map(({ id }) => id));
  private readonly inheritances: readonly Inheritance[] = this.model.relations.filter(isInheritance);
  private readonly associations: readonly Association[] = this.model.relations.filter(isAssociation);
  private readonly families = new Map<TypeId, ReadonlySet<TypeId>>();

  public constructor(
    private readonly model: SourceModel,
    private readonly types: readonly SourceType[],
  ) {}

  /** The nearest supertypes in the excerpt: one that is left out does not cut a family in two. */
  public parentsOf(id: TypeId): Inheritance[] {
    const parents = this.climb(id, [id]);
    const isFarther = (parent: Inheritance): boolean =>
      parents.some(({ to }) => to !== parent.to && this.familyOf(to).has(parent.to));
    return parents.filter((parent) => !isFarther(parent));
  }

  /** The type and all its supertypes, in the excerpt or not. */
  public familyOf(id: TypeId): ReadonlySet<TypeId> {
    const family = this.families.get(id) ?? withAncestors([id], this.inheritances);
    this.families.set(id, family);
    return family;
  }

  /** Inheritance and fields; then each dependency of the given kinds that no earlier arrow implies. */
  public relations(dependencies: readonly Relation['kind'][]): Relation[] {
    const inside = relationsAmong(this.types, this.model.relations);
    const kept: Relation[] = [
      ...[...this.ids].flatMap((id) => this.parentsOf(id)),
      ...[...this.ids].flatMap((id) => this.fieldsOf(id)),
    ];
    const generalFirst = inside.toSorted((a, b) => this.familyOf(a.from).size - this.familyOf(b.from).size);
    for (const kind of dependencies) {
      for (const relation of generalFirst) {
        if (relation.kind === kind && !this.isImplied(relation, kept)) kept.push(relation);
      }
    }
    return kept;
  }

  /** The same with its bridges: the few other types, among those allowed, that it needs to hold together. */
  public joined(
    dependencies: readonly Relation['kind'][],
    allowed: readonly SourceType[],
  ): Readonly<{ added: SourceType[]; relations: Relation[] }> {
    const drawn = this.relations(dependencies);
    const built = bridges(relationsAmong(allowed, this.model.relations), this.types, drawn);
    const added = allowed.filter(({ id }) => built.some(({ over }) => over.includes(id)));
    const steps = built.flatMap((bridge) => bridge.steps);
    // An arrow that stood in for a type that is now drawn gives way to the true one.
    const whole = new Excerpt(this.model, [...this.types, ...added]).relations([]);
    return { added, relations: [...whole, ...[...drawn, ...steps].filter(isDependency)] };
  }

  /** With those inherited from a supertype that is left out. A field leads to its nearest type that is not. */
  private fieldsOf(id: TypeId): Association[] {
    const drawnAbove = this.parentsOf(id).flatMap(({ to }) => [...this.familyOf(to)]);
    const family = this.familyOf(id);
    const fields = this.associations.filter(({ from }) => family.has(from) && !drawnAbove.includes(from));
    const ownNames = fields.filter(({ from }) => from === id).map(({ field }) => field.name);
    return fields
      .filter(({ from, field }) => from === id || !ownNames.includes(field.name))
      .flatMap((field) => this.standInsFor(field.to).map((to) => ({ ...field, from: id, to })));
  }

  private standInsFor(id: TypeId): TypeId[] {
    return this.ids.has(id) ? [id] : this.parentsOf(id).map(({ to }) => to);
  }

  private isImplied({ kind, from, to }: Relation, drawn: readonly Relation[]): boolean {
    if (kind !== 'use') return drawn.some((other) => other.from === from && other.to === to);
    const family = this.familyOf(from);
    const isKin = (id: TypeId): boolean => this.familyOf(id).has(to) || this.familyOf(to).has(id);
    return family.has(to) || drawn.some((other) => family.has(other.from) && isKin(other.to));
  }

  private climb(id: TypeId, path: readonly TypeId[]): Inheritance[] {
    return this.inheritances
      .filter(({ from, to }) => from === id && !path.includes(to))
      .flatMap((step) => {
        if (this.ids.has(step.to)) return [step];
        return this.climb(step.to, [...path, step.to]).map((above) => ({
          ...above,
          from: id,
          kind: step.kind === 'realisation' ? step.kind : above.kind,
        }));
      });
  }
}
