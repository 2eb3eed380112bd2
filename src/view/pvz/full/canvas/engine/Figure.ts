/** A simple shape, in pixels. `points` alternates x and y; those of an oval are two corners of its box. */
export type Shape = Readonly<{
  kind: 'oval' | 'polygon' | 'blob' | 'line';

  /** `#rrggbb` is shaded and outlined. `#rrggbbaa` is laid flat. */
  colour: string;
  points: readonly number[];
  thickness: number;
}>;

/** A shift, then a turn in degrees, then a stretch. */
export type Pose = Readonly<{ x?: number; y?: number; angle?: number; width?: number; height?: number }>;

/** Parts that move together. `phase` goes from 0 to 1 through one round of an animation. */
export type Joint = Readonly<{ kind: 'joint'; parts: readonly Figure[]; poseAt(phase: number): Pose }>;

/** A drawing is data. Its origin is on the ground, and y grows downwards. */
export type Figure = Shape | Joint;
