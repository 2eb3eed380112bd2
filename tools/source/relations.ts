import type { Association, Dependency, Inheritance, Relation, TypeId } from './SourceModel.js';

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
  const family = new Set(ids);
  // A set's loop also visits what is added during it.
  for (const id of family) {
    for (const { from, to } of inheritances) if (from === id) family.add(to);
  }
  return family;
}
