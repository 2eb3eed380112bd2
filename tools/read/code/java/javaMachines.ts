import { inOrderMet } from '../inOrderMet.js';
import { plays } from '../patternTag.js';
import { withAncestors } from '../relations.js';
import type { Machine, Relation, SourceType, TypeId } from '../SourceModel.js';

/** The types that a method of a class builds with `new`, or says that it returns. */
export type Offspring = Readonly<{ by: TypeId; method: string; types: readonly TypeId[] }>;

/** A machine for each type that is tagged as a State. A state's method leads to the states that it builds or returns. */
export function javaMachines(
  types: readonly SourceType[],
  relations: readonly Relation[],
  offspring: readonly Offspring[],
): Machine[] {
  return types
    .filter(({ roles }) => plays(roles, 'State', 'State'))
    .flatMap((base) => {
      const family = types.filter(
        (type) => type !== base && type.kind === 'class' && withAncestors([type.id], relations).has(base.id),
      );
      const namesOf = (ids: readonly TypeId[]): string[] =>
        [...new Set(ids)].flatMap((id) => family.find((state) => state.id === id)?.name ?? []);
      const transitions = family.flatMap((state) =>
        methodsOf(state, relations, offspring).flatMap(({ method, types: made }) =>
          namesOf(made)
            .filter((to) => to !== state.name)
            .map((to) => ({ by: state.id, from: state.name, to, trigger: method, guard: null })),
        ),
      );
      if (transitions.length === 0) return [];
      const contexts = types.filter(({ roles }) => plays(roles, 'State', 'Context')).map(({ id }) => id);
      const given = relations
        .filter(({ kind, from }) => kind === 'creation' && contexts.includes(from))
        .map(({ to }) => to);
      const names = inOrderMet(
        family.map(({ name }) => name),
        transitions,
        namesOf(given).slice(0, 1),
      );
      const states = names.map((name) => ({
        name,
        classes: family.filter((state) => state.name === name).map(({ id }) => id),
      }));
      return [{ name: base.name, file: base.file, states, transitions }];
    });
}

/** Its own, and those that it inherits without overriding them. */
function methodsOf(
  state: SourceType,
  relations: readonly Relation[],
  offspring: readonly Offspring[],
): Offspring[] {
  const inherited = [...withAncestors([state.id], relations)].flatMap((id) =>
    offspring.filter(({ by }) => by === id),
  );
  return inherited.filter(({ method, by }) => inherited.find((first) => first.method === method)?.by === by);
}
