import type { DrawnArrow, DrawnBox, DrawnEnd } from '../../../read/drawn/Drawn.js';

/** How many objects. A bound that the drawing does not give is `NaN`, which equals nothing. */
export type Range = Readonly<{ min: number; max: number }>;

/** One class knows another, under these names. */
export type Connection = Readonly<{
  from: DrawnBox;
  to: DrawnBox;
  names: readonly string[];
  range: Range | null;
}>;

/** A line with no head and no diamond is read both ways. */
export function connectionsOf({ kind, from, to, label }: DrawnArrow): Connection[] {
  if (kind === 'parent') return [];
  const towards = (start: DrawnEnd, end: DrawnEnd): Connection => {
    const multiplicity = end.multiplicity ?? label.multiplicity;
    const roles = [...end.roles, ...label.roles].map(({ name }) => name);
    const names = [...roles, start.attribute ?? ''];
    return {
      from: start.box,
      to: end.box,
      names,
      range: multiplicity === null ? null : rangeOf(multiplicity),
    };
  };
  const goesBack = from.isPointed || !(to.isPointed || from.hasDiamond);
  return goesBack ? [towards(from, to), towards(to, from)] : [towards(from, to)];
}

/** The last connection must have a multiplicity. One that is left out on the way is read as 1. */
export function rangeAlong(way: readonly Connection[]): Range {
  return way
    .map(({ range }, index) => range ?? rangeOf(index < way.length - 1 ? '1' : '?'))
    .reduce((product, { min, max }) => ({ min: product.min * min, max: product.max * max }));
}

function rangeOf(multiplicity: string): Range {
  const [first = '', last = first] = multiplicity.replaceAll(' ', '').split(/\.+|[-,à]/);
  const isMany = (bound: string): boolean => /^(\*|n|many|plusieurs)$/i.test(bound);
  return { min: isMany(first) ? 0 : Number(first), max: isMany(last) ? Infinity : Number(last) };
}
