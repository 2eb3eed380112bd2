import type { Deed, Method } from './code/Deed.js';
import type { Declared } from './code/Value.js';

/** A line of a file of the project. */
export type Spot = Readonly<{ file: string; line: number }>;

export function spotOf(thing: Deed | Declared | Method): Spot {
  if ('by' in thing) return { file: thing.by.file, line: thing.line };
  if ('routine' in thing) return { file: thing.file, line: thing.routine.line };
  return { file: thing.owner.file, line: thing.member.lines?.line ?? thing.owner.line };
}

/** Each line once. What is absent has none. */
export function spotsOf(things: readonly (Deed | Declared | Method | undefined)[]): Spot[] {
  const spots = things.flatMap((thing) => (thing ? [spotOf(thing)] : []));
  return [...new Map(spots.map((spot) => [`${spot.file}:${spot.line}`, spot])).values()];
}

export function distinct<Item>(items: readonly (Item | null | undefined)[]): Item[] {
  return [...new Set(items.flatMap((item) => (item === null || item === undefined ? [] : [item])))];
}
