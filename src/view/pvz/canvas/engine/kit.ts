import type { Figure, Joint, Pose, Shape } from './Figure.js';

// The words in which every drawing is written: four kinds of shape, and joints that place or move them.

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
    const [angle, radius] = [(index * Math.PI) / tips, index % 2 === 0 ? outer : inner];
    return [radius * Math.sin(angle), -radius * Math.cos(angle)];
  });
  return polygon(colour, corners.flat());
}

export function times<Item>(count: number, make: (index: number) => Item): Item[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

export function moving(poseAt: (phase: number) => Pose, ...parts: Figure[]): Joint {
  return { kind: 'joint', parts, poseAt };
}

export function posed(pose: Pose, ...parts: Figure[]): Joint {
  return moving(() => pose, ...parts);
}

export function group(...parts: Figure[]): Joint {
  return posed({}, ...parts);
}

export function at(x: number, y: number, ...parts: Figure[]): Joint {
  return posed({ x, y }, ...parts);
}

export function sized(scale: number, ...parts: Figure[]): Joint {
  return posed({ width: scale, height: scale }, ...parts);
}

export function when(condition: boolean, ...parts: Figure[]): Joint {
  return condition ? group(...parts) : group();
}

/** The parts, and their reflection. */
export function paired(...parts: Figure[]): Joint {
  return group(...parts, posed({ width: -1 }, ...parts));
}

/** The parts, repeated around the origin like petals. */
export function ring(count: number, ...parts: Figure[]): Joint {
  return group(...times(count, (index) => posed({ angle: (360 * index) / count }, ...parts)));
}

/** Goes from 0 to 1, to -1 and back, once a round. */
export function wave(phase: number): number {
  return Math.sin(2 * Math.PI * phase);
}

export function swinging(degrees: number, ...parts: Figure[]): Joint {
  return moving((phase) => ({ angle: degrees * wave(phase) }), ...parts);
}

export function bobbing(pixels: number, ...parts: Figure[]): Joint {
  return moving((phase) => ({ y: pixels * wave(phase + 0.25) }), ...parts);
}

export function breathing(share: number, ...parts: Figure[]): Joint {
  return moving((phase) => ({ width: 1 + share * wave(phase), height: 1 - share * wave(phase) }), ...parts);
}

export function spinning(degrees: number, ...parts: Figure[]): Joint {
  return moving((phase) => ({ angle: degrees * phase }), ...parts);
}
