import type { Shape } from './Figure.js';

// What every drawing is made of.

export function oval(colour: string, x: number, y: number, across: number, down: number = across): Shape {
  return { kind: 'oval', colour, points: [x - across, y - down, x + across, y + down], thickness: 0 };
}

export function polygon(colour: string, points: readonly number[]): Shape {
  return { kind: 'polygon', colour, points, thickness: 0 };
}

export function box(colour: string, x: number, y: number, width: number, height: number): Shape {
  return polygon(colour, [x, y, x + width, y, x + width, y + height, x, y + height]);
}

/** A polygon with all its corners rounded off. */
export function blob(colour: string, points: readonly number[]): Shape {
  return { kind: 'blob', colour, points, thickness: 0 };
}

/** From the first point to the last, bending towards the others. */
export function line(colour: string, thickness: number, points: readonly number[]): Shape {
  return { kind: 'line', colour, points, thickness };
}

export function star(colour: string, tips: number, outer: number, inner: number): Shape {
  const corners = times(2 * tips, (index) => {
    const angle = (index * Math.PI) / tips;
    const radius = index % 2 === 0 ? outer : inner;
    return [radius * Math.sin(angle), -radius * Math.cos(angle)];
  });
  return polygon(colour, corners.flat());
}

export function times<Item>(count: number, make: (index: number) => Item): Item[] {
  return Array.from({ length: count }, (_, index) => make(index));
}
