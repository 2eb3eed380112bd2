import { reachable } from './reachable.js';
import type { Association, Dependency, Inheritance, Relation, SourceType, TypeId } from './SourceModel.js';

export function isInheritance(relation: Relation): relation is Inheritance {
  return relation.kind === 'generalisation' || relation.kind === 'realisation';
}

export function isAssociation(relation: Relation): relation is Association {
  return 'field' in relation;
}

export function isDependency(relation: Relation): relation is Dependency {
  return !isInheritance(relation) && !isAssociation(relation);
}

/** These types, and all that they extend or implement, however far up. */
export function withAncestors(ids: Iterable<TypeId>, relations: readonly Relation[]): Set<TypeId> {
  const inheritances = relations.filter(isInheritance);
  return reachable(ids, (id) => inheritances.filter(({ from }) => from === id).map(({ to }) => to));
}

/** Those that have both ends among these types. */
export function relationsAmong(types: readonly SourceType[], relations: readonly Relation[]): Relation[] {
  const ids = new Set(types.map(({ id }) => id));
  return relations.filter(({ from, to }) => ids.has(from) && ids.has(to));
}

/** One for each target, however often it is named. A type does not depend on itself. */
export function dependencies(kind: Dependency['kind'], from: TypeId, targets: TypeId[]): Dependency[] {
  return [...new Set(targets)].filter((to) => to !== from).map((to) => ({ kind, from, to }));
}

/** The types that a class names, and among them those whose static methods it calls. */
export function uses(from: TypeId, named: TypeId[], called: TypeId[]): Dependency[] {
  return dependencies('use', from, [...named, ...called]).map((use) =>
    called.includes(use.to) ? { ...use, isCall: true } : use,
  );
}

export function isStaticCall(relation: Relation): boolean {
  return isDependency(relation) && relation.isCall === true;
}
