import type { Relation, TypeId } from '../../../read/code/SourceModel.js';
import { groupBy } from '../../../read/groupBy.js';
import type { Box } from '../drawing/Box.js';
import type { ClassModel } from './completeDiagram.js';
import { fitsPage } from './sheetSize.js';

/** When the likeliest few do not fit, the page is full. */
const MOST_TRIES = 12;

/** What ties two classes, from the closest: an arrow, a package, a layer. */
const ARROW = 4;
const SAME_PACKAGE = 3;
const SAME_LAYER = 1;

/** Cuts a class diagram into pages. A package stays whole if it can, and shares its page with those that it talks to. */
export function pagesOf(model: ClassModel): Box[][] {
  const packages = [...groupBy(model.boxes, packageOf).values()];
  const parts = packages.flatMap((own) =>
    fits(own, model)
      ? [own]
      : gathered(
          own.map((box) => [box]),
          model,
        ),
  );
  // Strangers share a page only when each has joined those that it talks to.
  const neighbourhoods = gathered(parts, model, 'neighbours');
  return gathered(neighbourhoods, model).map((page) => model.boxes.filter((box) => page.includes(box)));
}

export function packageOf({ folders }: Box): string {
  return folders.join('.') || 'src';
}

/** An arrow is on the sheet of the class that it leaves. What it leads to elsewhere is a bare box. */
export function contentsOf(own: readonly Box[], { boxes, relations }: ClassModel): ClassModel {
  const ids = idsOf(own);
  const leaving = relations.filter(({ from }) => ids.has(from));
  const reached = new Set(leaving.map(({ to }) => to));
  const neighbours = boxes
    .filter(({ type }) => reached.has(type.id) && !ids.has(type.id))
    .map((box): Box => ({ ...box, folders: [], roles: [], detail: 'name' }));
  return { boxes: [...own, ...neighbours], relations: leaving };
}

/** Each page starts with the first group that is left, then takes the closest ones for as long as they fit. */
function gathered(groups: readonly Box[][], model: ClassModel, among: 'all' | 'neighbours' = 'all'): Box[][] {
  const pages: Box[][] = [];
  const left = new Set(groups);
  for (const first of left) {
    const page: Box[] = [];
    let next: Box[] | undefined = first;
    while (next !== undefined) {
      page.push(...next);
      left.delete(next);
      const ends = endsOfArrows(page, model.relations);
      const allowed = [...left].filter(
        (group) => among === 'all' || group.some(({ type }) => ends.has(type.id)),
      );
      const candidates = closestFirst(allowed, page, ends).slice(0, MOST_TRIES);
      next = candidates.find((group) => fits([...page, ...group], model));
    }
    pages.push(page);
  }
  return pages;
}

/** The arrows between a page and each type. */
function endsOfArrows(page: readonly Box[], relations: readonly Relation[]): Map<TypeId, Relation[]> {
  const ids = idsOf(page);
  const crossing = relations.filter(({ from, to }) => ids.has(from) !== ids.has(to));
  return groupBy(crossing, ({ from, to }) => (ids.has(from) ? to : from));
}

function closestFirst(
  groups: readonly Box[][],
  page: readonly Box[],
  arrows: ReadonlyMap<TypeId, Relation[]>,
): Box[][] {
  const packages = new Set(page.map(packageOf));
  const layers = new Set(page.map(({ folders }) => folders[0]));
  const closeness = (box: Box): number =>
    ARROW * (arrows.get(box.type.id)?.length ?? 0) +
    (packages.has(packageOf(box)) ? SAME_PACKAGE : 0) +
    (layers.has(box.folders[0]) ? SAME_LAYER : 0);
  return groups
    .map((group) => ({ group, score: group.reduce((total, box) => total + closeness(box), 0) }))
    .sort((left, right) => right.score - left.score)
    .map(({ group }) => group);
}

function fits(own: readonly Box[], model: ClassModel): boolean {
  const { boxes, relations } = contentsOf(own, model);
  return fitsPage(boxes, relations);
}

function idsOf(boxes: readonly Box[]): Set<TypeId> {
  return new Set(boxes.map(({ type }) => type.id));
}
