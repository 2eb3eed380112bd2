import { typesOf, type Box } from '../drawing/Box.js';
import type { Excerpt } from '../../../find/Excerpt.js';
import { groupBy } from '../../../read/groupBy.js';

/** A box that lists fewer names would save no room. */
const SMALLEST_CROWD = 3;

/** Boxes of one kind, package and role that have the same supertypes. A supertype stands alone. */
export function siblingsAmong(boxes: readonly Box[], excerpt: Excerpt): Box[][] {
  const parentsOf = ({ type }: Box): string[] => excerpt.parentsOf(type.id).map(({ to }) => to);
  const supertypes = new Set(boxes.flatMap(parentsOf));
  const groups = groupBy(boxes, (box) => {
    const { type, folders, roles } = box;
    const isAlone = supertypes.has(type.id) || roles.length + parentsOf(box).length === 0;
    return isAlone ? type.id : JSON.stringify([type.kind, folders, roles, parentsOf(box).sort()]);
  });
  return [...groups.values()];
}

/** One box that lists them all by name. */
function asCrowd(boxes: readonly Box[]): Box[] {
  const [first] = boxes;
  return first && boxes.length > 1 ? [{ ...first, crowd: boxes.flatMap(typesOf) }] : [...boxes];
}

/** Turns the largest groups into crowds, until none is too large and there are few enough boxes. */
export function folded(groups: readonly Box[][], limits: { group: number; boxes: number }): Box[] {
  let count = groups.flat().length;
  const crowded = new Set<Box[]>();
  for (const group of groups.toSorted((a, b) => b.length - a.length)) {
    if (group.length <= limits.group && (count <= limits.boxes || group.length < SMALLEST_CROWD)) break;
    crowded.add(group);
    count -= group.length - 1;
  }
  return groups.flatMap((group) => (crowded.has(group) ? asCrowd(group) : group));
}
