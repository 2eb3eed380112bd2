import { reachable } from '../../../read/code/reachable.js';
import { isInheritance } from '../../../read/code/relations.js';
import type { Relation, TypeId } from '../../../read/code/SourceModel.js';
import type { Box } from '../drawing/Box.js';

/** `right` stands at least so many columns after `left`. */
type Gap = Readonly<{ left: string; right: string; columns: number }>;

/**
 * The column of each type, from 0. As Graphviz does, it lays out each package by its own arrows, then moves it as one
 * block.
 */
export function ranksOf(boxes: readonly Box[], relations: readonly Relation[]): Map<TypeId, number> {
  const blocks = new Map(boxes.map(({ type, folders }) => [type.id, folders.join('.') || type.id]));
  const blockOf = (id: TypeId): string => blocks.get(id) ?? id;
  const gaps = relations.map(gapOf);
  const isInside = ({ left, right }: Gap): boolean => blockOf(left) === blockOf(right);

  const inBlock = placed(gaps.filter(isInside));
  const betweenBlocks = gaps
    .filter((gap) => !isInside(gap))
    .map(({ left, right }) => ({
      left: blockOf(left),
      right: blockOf(right),
      columns: 1 + inBlock(left) - inBlock(right),
    }));
  const ofBlock = placed(betweenBlocks);
  return new Map(boxes.map(({ type }) => [type.id, ofBlock(blockOf(type.id)) + inBlock(type.id)]));
}

/** A supertype comes before its subtypes, and a class before what it holds. */
function gapOf(relation: Relation): Gap {
  const { from, to } = relation;
  return isInheritance(relation)
    ? { left: to, right: from, columns: 1 }
    : { left: from, right: to, columns: 1 };
}

/** Gives each name the first column that the gaps allow. A gap that would close a loop is left out. */
function placed(gaps: readonly Gap[]): (name: string) => number {
  const arriving = new Map<string, Gap[]>();
  const gapsTo = (name: string): Gap[] => arriving.get(name) ?? [];
  for (const gap of gaps) {
    const earlier = reachable([gap.left], (name) => gapsTo(name).map(({ left }) => left));
    if (!earlier.has(gap.right)) arriving.set(gap.right, [...gapsTo(gap.right), gap]);
  }

  const known = new Map<string, number>();
  const columnOf = (name: string): number => {
    const column =
      known.get(name) ?? Math.max(0, ...gapsTo(name).map(({ left, columns }) => columnOf(left) + columns));
    known.set(name, column);
    return column;
  };
  return columnOf;
}
