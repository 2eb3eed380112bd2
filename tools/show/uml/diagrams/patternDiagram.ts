import { isAssociation } from '../../../read/code/relations.js';
import type { Dependency, Member, Relation, SourceType } from '../../../read/code/SourceModel.js';
import type { Drawing } from '../Diagram.js';
import { operationsOf, type Box } from '../drawing/Box.js';
import { ClassDrawing } from '../drawing/ClassDrawing.js';
import type { Scope } from '../../../find/Scope.js';
import { folded, siblingsAmong } from './crowds.js';
import { Excerpt } from '../../../find/Excerpt.js';
import { groupBy } from '../../../read/groupBy.js';
import { participantsOf } from '../../../find/patterns/participantsOf.js';
import { rowsOf } from './rowsOf.js';

// What a slide can hold.
const SLIDE = { group: 7, boxes: 16 };
const MOST_BOXES = 20;
const MOST_ROWS = 3;
const MOST_MEMBERS = 5;
const MOST_DETAILED_SIBLINGS = 3;
const MOST_DETAILED_GROUPS = 9;

/** In these, the concrete classes are the point. */
const NEVER_FOLDED = ['State', 'Strategy'];

/** The participants of one pattern, each with its role and the operations through which it plays it. */
export function patternDiagram(title: string, scope: Scope, pattern: string): Drawing {
  const participants = participantsOf(scope, pattern);
  const excerpt = new Excerpt(scope.model, participants);
  const { added, relations } =
    pattern === 'DependencyInjection'
      ? injections(participants, scope)
      : excerpt.joined(['injection', 'creation', 'use'], scope.known);

  const boxOf = (type: SourceType): Box => {
    const roles = type.roles.filter((role) => role.pattern === pattern).map(({ role }) => role);
    const family = participants.filter(({ id }) => id !== type.id && excerpt.familyOf(type.id).has(id));
    return { type, folders: [], roles, members: keyMembers(type, family), detail: 'brief' };
  };
  const groups = [
    ...siblingsAmong(participants.map(boxOf), excerpt),
    ...added.map((type) => [nameOnly(boxOf(type))]),
  ];
  const isBusy = groups.length > MOST_DETAILED_GROUPS;
  const abridged = groups.map((group) =>
    isBusy || group.length > MOST_DETAILED_SIBLINGS ? group.map(nameOnly) : group,
  );

  // A slide is wide, and so is a box with members: only a long chain of those is better laid on its side.
  const direction = !isBusy && rowsOf(relations) > MOST_ROWS ? 'left to right' : 'top to bottom';
  const boxes = NEVER_FOLDED.includes(pattern) ? abridged.flat() : fitted(abridged);
  return new ClassDrawing(title, boxes).inBrief(relations, direction);
}

/** What is injected needs no tag: the decorators name it. */
function injections(
  clients: readonly SourceType[],
  { known, model }: Scope,
): Readonly<{ added: SourceType[]; relations: Relation[] }> {
  const injected = model.relations
    .filter((relation) => (isAssociation(relation) ? relation.isInjected : relation.kind === 'injection'))
    .filter(({ from }) => clients.some(({ id }) => id === from))
    .map(({ from, to }): Dependency => ({ kind: 'injection', from, to }));
  const added = known.filter((type) => !clients.includes(type) && injected.some(({ to }) => to === type.id));
  const others = new Excerpt(model, [...clients, ...added])
    .relations(['creation'])
    .filter((relation) => !isAssociation(relation));
  return { added, relations: [...injected, ...others] };
}

function nameOnly(box: Box): Box {
  return { ...box, detail: 'name' };
}

/** Siblings are folded first; if that is not enough, all who play the same role. */
function fitted(siblings: readonly Box[][]): Box[] {
  const byRole = groupBy(folded(siblings, SLIDE), ({ type, roles }) =>
    roles.length > 0 ? [type.kind, ...roles].join() : type.id,
  );
  return folded([...byRole.values()], { group: Infinity, boxes: MOST_BOXES });
}

/** A class shows what it redefines of the other participants, or else the first things that it offers. */
function keyMembers(type: SourceType, supertypes: readonly SourceType[]): Member[] {
  if (type.kind === 'data') return type.members.slice(0, 2 * MOST_MEMBERS);
  const offered = operationsOf(type);
  const inherited = supertypes.flatMap(({ members }) => members.map(({ name }) => name));
  const redefined = offered.filter(({ name }) => inherited.includes(name));
  return (type.kind === 'class' && redefined.length > 0 ? redefined : offered).slice(0, MOST_MEMBERS);
}
