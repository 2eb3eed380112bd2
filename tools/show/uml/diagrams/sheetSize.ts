import type { Relation, TypeId } from '../../../read/code/SourceModel.js';
import { groupBy } from '../../../read/groupBy.js';
import { fullLabel } from '../drawing/arrowLine.js';
import type { Box } from '../drawing/Box.js';
import { boxLines } from '../drawing/boxLines.js';
import { ranksOf } from './ranksOf.js';

/** In the pixels of a diagram. */
type Size = Readonly<{ width: number; height: number }>;

type Placed = Size & Readonly<{ rank: number; frame: string }>;
type Frame = Readonly<{ first: number; last: number; height: number }>;

/** What an A3 holds at 7 points, on its side and upright. */
const PAGES: readonly Size[] = [
  { width: 2379, height: 1492 },
  { width: 1636, height: 2235 },
];

/** Graphviz does not lay out exactly as is foreseen here, so a part of the page is kept free. */
const FILL: Size = { width: 0.9, height: 0.9 };

/** With more, no reader can follow them, however small the boxes. */
const MOST_ARROWS = 36;

/** The room that each thing takes, as measured on the sheets of seven programs. */
const LETTER = 7.4;
const LINE = 19;
const AROUND_BOX: Size = { width: 60, height: 50 };
const AROUND_SHEET: Size = { width: 40, height: 80 };
const AROUND_FRAME = 60;
const ARROW = 6;
const PASSING_ARROW = 25;

/** Whether these boxes and arrows will be legible on one A3. */
export function fitsPage(boxes: readonly Box[], relations: readonly Relation[]): boolean {
  if (relations.length > MOST_ARROWS) return false;
  const { width, height } = sheetSize(boxes, relations);
  return PAGES.some((page) => width <= page.width * FILL.width && height <= page.height * FILL.height);
}

/** Foresees a drawing without making it, which takes a second. */
function sheetSize(boxes: readonly Box[], relations: readonly Relation[]): Size {
  const ranks = ranksOf(boxes, relations);
  const rankOf = (id: TypeId): number => ranks.get(id) ?? 0;
  const placed = boxes.map((box) => ({
    ...boxSize(box),
    rank: rankOf(box.type.id),
    frame: box.folders.join('.'),
  }));
  const arrows = relations.map((relation) => ({
    first: Math.min(rankOf(relation.from), rankOf(relation.to)),
    last: Math.max(rankOf(relation.from), rankOf(relation.to)),
    label: labelOf(relation),
  }));
  const frames = [...groupBy(placed, ({ frame }) => frame)]
    .filter(([name]) => name !== '')
    .map(([, inside]) => frameAround(inside));

  let width = 0;
  let height = 0;
  for (const rank of new Set(placed.map((box) => box.rank))) {
    const column = placed.filter((box) => box.rank === rank);
    const labels = arrows.filter(({ first }) => first === rank).flatMap(({ label }) => label);
    width += Math.max(...column.map((box) => box.width)) + widthOf(labels);

    const bare = column.filter(({ frame }) => frame === '');
    const crossed = frames.filter(({ first, last }) => first <= rank && rank <= last);
    const passing = arrows.filter(({ first, last }) => first < rank && rank < last);
    height = Math.max(height, heightOf([...bare, ...crossed]) + passing.length * PASSING_ARROW);
  }
  return { width: width + AROUND_SHEET.width, height: height + AROUND_SHEET.height + arrows.length * ARROW };
}

/** A package is a rectangle, as high as its highest column. Whatever else is in its columns stands above or below it. */
function frameAround(inside: readonly Placed[]): Frame {
  const ranks = inside.map(({ rank }) => rank);
  const columns = ranks.map((rank) => heightOf(inside.filter((box) => box.rank === rank)));
  return { first: Math.min(...ranks), last: Math.max(...ranks), height: Math.max(...columns) + AROUND_FRAME };
}

function boxSize(box: Box): Size {
  const [head = '', ...members] = boxLines(box, '');
  const body = members.slice(0, -1).flatMap((line) =>
    line
      .replace(/\{(field|method|static|abstract)\} /g, '')
      .trim()
      .split('\\n'),
  );
  const lines = [box.type.name, ...(head.match(/<<.*?>>/g) ?? []), ...body];
  return { width: widthOf(lines) + AROUND_BOX.width, height: lines.length * LINE + AROUND_BOX.height };
}

function labelOf(relation: Relation): string[] {
  return relation.kind === 'creation' || relation.kind === 'injection' ? ['«create»'] : fullLabel(relation);
}

/** PlantUML shows `<U+005B>` as one letter. */
function widthOf(lines: readonly string[]): number {
  return LETTER * Math.max(0, ...lines.map((line) => line.replace(/<U\+\w+>/g, '_').length));
}

function heightOf(stack: readonly Pick<Size, 'height'>[]): number {
  return stack.reduce((total, { height }) => total + height, 0);
}
