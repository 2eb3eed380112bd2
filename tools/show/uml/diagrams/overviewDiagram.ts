import { Excerpt } from '../../../find/Excerpt.js';
import { foldersOf, layerOf, type Scope } from '../../../find/Scope.js';
import { isStaticCall } from '../../../read/code/relations.js';
import type { Relation, SourceType, TypeId } from '../../../read/code/SourceModel.js';
import { groupBy } from '../../../read/groupBy.js';
import type { Drawing } from '../Diagram.js';
import { type Box, typesOf } from '../drawing/Box.js';
import { ClassDrawing } from '../drawing/ClassDrawing.js';
import { sharedNeighbours } from './completeDiagram.js';
import { crossings } from './crossings.js';
import { folded, siblingsAmong } from './crowds.js';

/** What a page can hold. */
const MOST_BOXES = 24;
const SIBLINGS = { group: 2, boxes: Infinity };
const SEATS_PER_LAYER = 4;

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

/** The rules come first. */
const MODEL_WEIGHT = 2;

/** The main classes, by layer and without members: those that play roles, own parts or have the most ties. */
export function overviewDiagram(title: string, scope: Scope): Drawing {
  const types = candidates(scope);
  const everything = new Excerpt(scope.model, types);
  const boxes = folded(siblingsAmong(types.map(boxOf), everything), SIBLINGS);
  const main = heaviest(boxes, [
    ...everything.relations(['injection']),
    ...scope.model.relations.filter(isStaticCall),
  ]);
  // One member of a crowd that was left out would stand there as if it were the only one.
  const leftOut = boxes.flatMap((box) => (main.includes(box) ? [] : (box.crowd ?? [])));
  const allowed = scope.known.filter((type) => !leftOut.includes(type));
  const { added, relations } = new Excerpt(scope.model, main.flatMap(typesOf)).joined(['creation'], allowed);
  const shown = [...main, ...added.map(boxOf)];
  const arrows = [...relations, ...crossings(shown, relations, scope.model.relations)];
  return new ClassDrawing(title, shown).inBrief(arrows, 'top to bottom');
}

function boxOf(type: SourceType): Box {
  return { type, folders: foldersOf(type.file).slice(0, 1), roles: [], members: [], detail: 'name' };
}

/** Of the shared code, only the participants that the game builds on: `patterns/` is left to the slides. */
function candidates(scope: Scope): SourceType[] {
  const shared = sharedNeighbours(scope).filter(
    ({ roles, file }) => roles.length > 0 && layerOf(file) !== 'patterns',
  );
  const all = [...scope.own, ...shared];
  const behaving = all.filter(({ kind }) => kind !== 'data' && kind !== 'enum');
  return behaving.length > 0 ? behaving : all;
}

/** Each layer is sure of a few places, for its participants. */
function heaviest(boxes: readonly Box[], relations: readonly Relation[]): Box[] {
  const weights = new Map(boxes.map((box) => [box, weightOf(box, relations)]));
  const ranked = boxes.toSorted((a, b) => (weights.get(b) ?? 0) - (weights.get(a) ?? 0));
  const layers = [...groupBy(ranked, ({ folders }) => folders.join()).values()];
  const players = layers.flatMap((layer) =>
    layer.filter(({ type }) => type.roles.length > 0).slice(0, SEATS_PER_LAYER),
  );
  const kept = [...new Set([...players, ...ranked])].slice(0, MOST_BOXES);
  return boxes.filter((box) => kept.includes(box));
}

/** A neighbour counts once, by its strongest tie. */
function weightOf(box: Box, relations: readonly Relation[]): number {
  const ids = typesOf(box).map(({ id }) => id);
  const ties = new Map<TypeId, number>();
  for (const relation of relations) {
    const { kind, from, to } = relation;
    if (ids.includes(from) === ids.includes(to)) continue;
    const neighbour = ids.includes(from) ? to : from;
    const weight = isStaticCall(relation) ? WEIGHTS.association : WEIGHTS[kind];
    ties.set(neighbour, Math.max(ties.get(neighbour) ?? 0, weight));
  }
  const standing = ROLE_WEIGHT * box.type.roles.length + (box.folders.includes('model') ? MODEL_WEIGHT : 0);
  return [...ties.values()].reduce((sum, weight) => sum + weight, standing);
}
