import { itemAt } from '../../core/lists.js';

/** In hundredths of a pixel a frame: whole numbers, so that no rounding ever builds up. */
export type Speeds = Readonly<{
  pacMan: number;
  pacManInFright: number;
  ghost: number;
  frightened: number;

  /** Also the speed in the house. */
  tunnel: number;
  elroy1: number;
  elroy2: number;
}>;

export const EYES_SPEED = 126;

const SPEEDS: readonly Speeds[] = [
  { pacMan: 100, pacManInFright: 114, ghost: 94, frightened: 63, tunnel: 50, elroy1: 100, elroy2: 114 },
  { pacMan: 114, pacManInFright: 120, ghost: 107, frightened: 69, tunnel: 57, elroy1: 114, elroy2: 120 },
  { pacMan: 126, pacManInFright: 126, ghost: 120, frightened: 75, tunnel: 63, elroy1: 126, elroy2: 133 },
  { pacMan: 114, pacManInFright: 126, ghost: 120, frightened: 75, tunnel: 63, elroy1: 126, elroy2: 133 },
];

/** They change on levels 2, 5 and 21. Each level gets its own copy, since strategies are handed it. */
export function speedsOf(level: number): Speeds {
  const changes = [2, 5, 21].filter((first) => level >= first).length;
  return { ...itemAt(SPEEDS, changes) };
}
