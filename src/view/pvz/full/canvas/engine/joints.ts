import type { Figure, Joint, Pose } from './Figure.js';
import { times } from './shapes.js';

// What places or moves the parts of a drawing.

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
