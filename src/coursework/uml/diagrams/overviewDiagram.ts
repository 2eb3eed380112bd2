import type { Relation, SourceType, TypeId } from '../../source/SourceModel.js';
import type { Drawing } from '../Diagram.js';
import { typesOf, type Box } from '../drawing/Box.js';
import { ClassDrawing } from '../drawing/ClassDrawing.js';
import { foldersOf, type Scope } from '../Scope.js';
import { sharedNeighbours } from './completeDiagram.js';
import { folded, siblingsAmong } from './crowds.js';
import { Excerpt } from './Excerpt.js';

/** What a page can hold. */
const MOST_BOXES = 20;
const MOST_SIBLINGS = 2;

const WEIGHTS: Readonly<Record<Relation['kind'], number>> = {
  composition: 3,
  aggregation: 3,
  association: 1,
  generalisation: 1,
  realisation: 1,
  injection: 1,
  creation: 0,
  use: 0,
};
const ROLE_WEIGHT = 3;

/** The main classes, by layer and without members: those that play roles, own parts or have the most ties. */
export function overviewDiagram(title: string, scope: Scope): Drawing {
  const types = candidates(scope);
  const everyBox = types.map((type): Box => ({
    type,
    folders: foldersOf(type.file).slice(0, 1),
    roles: [],
    members: [],
    detail: 'name',
  }));
  const everything = new Excerpt(scope.model, types);
  const boxes = folded(siblingsAmong(everyBox, everything), { group: MOST_SIBLINGS, boxes: Infinity });
  const main = heaviest(boxes, everything.relations(['injection']));
  const relations = new Excerpt(scope.model, main.flatMap(typesOf)).relations(['injection', 'creation']);
  return new ClassDrawing(title, main).inBrief(relations, 'downwards');
}

/** Of the shared code, only the participants that the game builds on: `patterns/` is left to the slides. */
function candidates(scope: Scope): SourceType[] {
  const neighbours = sharedNeighbours(scope).filter(
    ({ roles, file }) => roles.length > 0 && !file.startsWith('patterns/'),
  );
  const shared = scope.shared.filter(
    (type) => neighbours.includes(type) || type.roles.some(({ pattern }) => pattern === 'MVC'),
  );
  const all = [...scope.own, ...shared];
  const behaving = all.filter(({ kind }) => kind !== 'data' && kind !== 'enum');
  return behaving.length > 0 ? behaving : all;
}

function heaviest(boxes: readonly Box[], relations: readonly Relation[]): Box[] {
  const weights = new Map(boxes.map((box) => [box, weightOf(box, relations)]));
  const ranked = boxes.toSorted((a, b) => (weights.get(b) ?? 0) - (weights.get(a) ?? 0));
  return boxes.filter((box) => ranked.indexOf(box) < MOST_BOXES);
}

/** A neighbour counts once, by its strongest tie. */
function weightOf(box: Box, relations: readonly Relation[]): number {
  const ids = typesOf(box).map(({ id }) => id);
  const ties = new Map<TypeId, number>();
  for (const { kind, from, to } of relations) {
    if (ids.includes(from) === ids.includes(to)) continue;
    const neighbour = ids.includes(from) ? to : from;
    ties.set(neighbour, Math.max(ties.get(neighbour) ?? 0, WEIGHTS[kind]));
  }
  return [...ties.values()].reduce((sum, weight) => sum + weight, ROLE_WEIGHT * box.type.roles.length);
}
