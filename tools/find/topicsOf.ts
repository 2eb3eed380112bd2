import type { Relation, SourceModel, SourceType, TypeId } from '../read/code/SourceModel.js';
import { groupBy } from '../read/groupBy.js';
import type { ProjectCode } from './patterns/ProjectCode.js';

/** Something in a project that a jury is likely to ask about. */
export type Topic = Readonly<
  | { kind: 'largest'; type: string; methods: number }
  | { kind: 'hierarchy'; parent: string; children: readonly string[]; isInterface: boolean }
  | { kind: 'collection'; owner: string; field: string; held: string }
  | { kind: 'hub'; type: string; users: readonly string[] }
  | { kind: 'enum'; type: string }
  | { kind: 'pattern'; pattern: string; players: readonly string[] }
  | { kind: 'entry'; type: string }
  | { kind: 'regret' }
>;

const MOST_HIERARCHIES = 3;

/** Facts of the code, each of which makes a question. None says whether the design is good. */
export function topicsOf(code: ProjectCode): Topic[] {
  const { model } = code.scope;
  const methodsOf = (type: SourceType): number => type.members.filter(({ kind }) => kind === 'method').length;
  const entry = model.types.find(({ members }) =>
    members.some(({ name, isStatic }) => name === 'main' && isStatic),
  );
  const [largest] = model.types
    .filter(({ kind }) => kind.endsWith('class'))
    .sort((a, b) => methodsOf(b) - methodsOf(a));
  const choice = model.types.find(({ kind }) => kind === 'enum');
  const topics: (Topic | undefined)[] = [
    entry && { kind: 'entry', type: entry.name },
    largest && methodsOf(largest) > 1
      ? { kind: 'largest', type: largest.name, methods: methodsOf(largest) }
      : undefined,
    ...hierarchies(model).slice(0, MOST_HIERARCHIES),
    collection(model),
    hub(model),
    choice && { kind: 'enum', type: choice.name },
    ...code.scope.patterns.map((pattern): Topic => {
      const players = code.participants(pattern).map(({ type }) => type.name);
      return { kind: 'pattern', pattern, players: [...new Set(players)] };
    }),
    { kind: 'regret' },
  ];
  return topics.filter((topic) => topic !== undefined);
}

/** For each type, those that have such a relation to it. The most sought after comes first. */
function gathered(model: SourceModel, isWanted: (relation: Relation) => boolean): [SourceType, string[]][] {
  const types = new Map(model.types.map((type) => [type.id, type]));
  const wanted = model.relations.filter((relation) => relation.from !== relation.to && isWanted(relation));
  const all = [...groupBy(wanted, ({ to }) => to)].flatMap(([id, relations]): [SourceType, string[]][] => {
    const type = types.get(id);
    return type ? [[type, [...new Set(relations.flatMap(({ from }) => types.get(from)?.name ?? []))]]] : [];
  });
  return all.sort(([, first], [, second]) => second.length - first.length);
}

function isInheritance({ kind }: Relation): boolean {
  return kind === 'generalisation' || kind === 'realisation';
}

function hierarchies(model: SourceModel): Topic[] {
  return gathered(model, isInheritance).map(([{ name, kind }, children]) => ({
    kind: 'hierarchy',
    parent: name,
    children,
    isInterface: kind === 'interface',
  }));
}

function hub(model: SourceModel): Topic | undefined {
  const [type, users = []] = gathered(model, (relation) => !isInheritance(relation))[0] ?? [];
  return type && users.length > 1 ? { kind: 'hub', type: type.name, users } : undefined;
}

function collection({ relations, types }: SourceModel): Topic | undefined {
  const nameOf = (id: TypeId): string => types.find((type) => type.id === id)?.name ?? '';
  const many = relations
    .filter((relation) => 'field' in relation)
    .find(({ multiplicity, from, to }) => multiplicity.endsWith('*') && from !== to);
  return (
    many && { kind: 'collection', owner: nameOf(many.from), field: many.field.name, held: nameOf(many.to) }
  );
}
