import { itemAt } from '../../core/lists.js';

/** In pixels a frame. */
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

const SPEEDS: readonly Speeds[] = [
  { pacMan: 1, pacManInFright: 1.14, ghost: 0.94, frightened: 0.63, tunnel: 0.5, elroy1: 1, elroy2: 1.14 },
  {
    pacMan: 1.14,
    pacManInFright: 1.2,
    ghost: 1.07,
    frightened: 0.69,
    tunnel: 0.57,
    elroy1: 1.14,
    elroy2: 1.2,
  },
  {
    pacMan: 1.26,
    pacManInFright: 1.26,
    ghost: 1.2,
    frightened: 0.75,
    tunnel: 0.63,
    elroy1: 1.26,
    elroy2: 1.33,
  },
  {
    pacMan: 1.14,
    pacManInFright: 1.26,
    ghost: 1.2,
    frightened: 0.75,
    tunnel: 0.63,
    elroy1: 1.26,
    elroy2: 1.33,
  },
];

/** They change on levels 2, 5 and 21. */
export function speedsOf(level: number): Speeds {
  return itemAt(SPEEDS, [2, 5, 21].filter((first) => level >= first).length);
}
