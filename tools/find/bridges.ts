import { reachable } from '../read/code/reachable.js';
import { isAssociation, isInheritance } from '../read/code/relations.js';
import type { Relation, SourceType, TypeId } from '../read/code/SourceModel.js';

const LONGEST_BRIDGE = 4;
const MOST_ADDED_TYPES = 5;
const MVC_CROSSINGS = ['Controller to Model', 'Controller to View', 'View to Model'];

type Tie = Readonly<{ from: TypeId; to: TypeId }>;

/** A chain of relations from one type of a diagram to another, `over` types that it leaves out. */
type Bridge = Tie & Readonly<{ over: readonly TypeId[]; steps: readonly Relation[] }>;

/**
 * Leaving types out can strand a class, or hide how a controller reaches the model. This finds the shortest
 * chains that join what the drawn arrows leave apart: two roles of MVC, then two groups of types.
 */
export function bridges(
  relations: readonly Relation[],
  shown: readonly SourceType[],
  drawn: readonly Relation[],
): Bridge[] {
  const roles = new Map(
    shown.map(({ id, roles }) => [id, roles.find(({ pattern }) => pattern === 'MVC')?.role]),
  );
  const crossingOf = ({ from, to }: Tie): string => [roles.get(from), roles.get(to)].join(' to ');
  const joinsRoles = (bridge: Bridge, ties: readonly Tie[]): boolean =>
    MVC_CROSSINGS.includes(crossingOf(bridge)) && !ties.some((tie) => crossingOf(tie) === crossingOf(bridge));
  const joinsIslands = ({ from, to }: Bridge, ties: readonly Tie[]): boolean => !islandOf(from, ties).has(to);

  const candidates = shown
    .flatMap(({ id }) => bridgesFrom(id, new Set(roles.keys()), relations))
    .sort((a, b) => a.steps.length - b.steps.length);
  const built: Bridge[] = [];
  for (const isUseful of [joinsRoles, joinsIslands]) {
    for (const bridge of candidates) {
      const added = new Set([...built, bridge].flatMap(({ over }) => over));
      if (added.size <= MOST_ADDED_TYPES && isUseful(bridge, [...drawn, ...built])) built.push(bridge);
    }
  }
  return built;
}

/** A breadth-first search, which stops wherever it meets the diagram again. */
function bridgesFrom(from: TypeId, shown: ReadonlySet<TypeId>, relations: readonly Relation[]): Bridge[] {
  const reached = new Map<TypeId, Bridge>([[from, { from, to: from, over: [], steps: [] }]]);
  for (const [id, { over, steps }] of reached) {
    const isStart = id === from;
    if (steps.length === LONGEST_BRIDGE || (!isStart && shown.has(id))) continue;
    for (const step of relations) {
      const to = isStart ? firstStep(step, id) : laterStep(step, id, steps);
      if (to === null || reached.has(to)) continue;
      reached.set(to, { from, to, over: isStart ? [] : [...over, id], steps: [...steps, step] });
    }
  }
  return [...reached.values()].filter(({ to }) => to !== from && shown.has(to));
}

function firstStep(step: Relation, id: TypeId): TypeId | null {
  return step.from === id && !isInheritance(step) ? step.to : null;
}

/** Along a field, up to the class that a field is inherited from, or down from a type to what implements it. */
function laterStep(step: Relation, id: TypeId, earlier: readonly Relation[]): TypeId | null {
  if (step.from === id) return isAssociation(step) || step.kind === 'generalisation' ? step.to : null;
  return step.to === id && isInheritance(step) && !earlier.some(isInheritance) ? step.from : null;
}

/** All that is tied to a type, whichever way the arrows point. */
export function islandOf(id: TypeId, ties: readonly Tie[]): Set<TypeId> {
  const pairs = ties.map(({ from, to }) => [from, to]);
  return reachable([id], (member) => pairs.filter((ends) => ends.includes(member)).flat());
}
