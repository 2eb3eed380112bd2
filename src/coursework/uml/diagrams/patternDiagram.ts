import { isAssociation } from '../../source/relations.js';
import type { Member, SourceType } from '../../source/SourceModel.js';
import type { Drawing } from '../Diagram.js';
import { operationsOf, type Box } from '../drawing/Box.js';
import { ClassDrawing } from '../drawing/ClassDrawing.js';
import type { Scope } from '../Scope.js';
import { folded, siblingsAmong } from './crowds.js';
import { Excerpt } from './Excerpt.js';
import { groupBy } from './groupBy.js';

/** What a slide can hold. */
const SLIDE = { group: 7, boxes: 14 };
const MOST_ROWS = 3;
const MOST_MEMBERS = 5;
const MOST_DETAILED_SIBLINGS = 3;

/** The participants of one pattern, each with its role and the operations through which it plays it. */
export function patternDiagram(title: string, scope: Scope, pattern: string): Drawing {
  const rolesOf = (type: SourceType): string[] =>
    type.roles.filter((role) => role.pattern === pattern).map(({ role }) => role);
  const tagged = [...scope.own, ...scope.shared].filter((type) => rolesOf(type).length > 0);
  const participants = pattern === 'DependencyInjection' ? withServices(tagged, scope) : tagged;
  const excerpt = new Excerpt(scope.model, participants);
  const boxes = participants.map((type): Box => {
    const family = participants.filter(({ id }) => id !== type.id && excerpt.familyOf(type.id).has(id));
    return { type, folders: [], roles: rolesOf(type), members: keyMembers(type, family), detail: 'brief' };
  });
  const siblings = siblingsAmong(boxes, excerpt).map((group) =>
    group.length > MOST_DETAILED_SIBLINGS ? group.map((box): Box => ({ ...box, detail: 'name' })) : group,
  );
  const relations = excerpt.relations(['injection', 'creation', 'use']);
  const drawing = new ClassDrawing(title, fitted(siblings));
  return drawing.inBrief(relations, drawing.depth(relations) > MOST_ROWS ? 'sideways' : 'downwards');
}

/** What is injected needs no tag: the decorators name it. */
function withServices(clients: readonly SourceType[], { own, shared, model }: Scope): SourceType[] {
  const services = model.relations
    .filter((relation) => (isAssociation(relation) ? relation.isInjected : relation.kind === 'injection'))
    .filter(({ from }) => clients.some(({ id }) => id === from))
    .map(({ to }) => to);
  return [...own, ...shared].filter((type) => clients.includes(type) || services.includes(type.id));
}

/** Siblings are folded first; if that is not enough, all who play the same role. */
function fitted(siblings: readonly Box[][]): Box[] {
  const byRole = groupBy(folded(siblings, SLIDE), ({ type, roles }) => [type.kind, ...roles].join());
  return folded([...byRole.values()], { ...SLIDE, group: Infinity });
}

/** A class shows what it redefines of the other participants, or else the first things that it offers. */
function keyMembers(type: SourceType, supertypes: readonly SourceType[]): Member[] {
  if (type.kind === 'data') return type.members.slice(0, 2 * MOST_MEMBERS);
  const offered = operationsOf(type);
  const inherited = supertypes.flatMap(({ members }) => members.map(({ name }) => name));
  const redefined = offered.filter(({ name }) => inherited.includes(name));
  return (type.kind === 'class' && redefined.length > 0 ? redefined : offered).slice(0, MOST_MEMBERS);
}
