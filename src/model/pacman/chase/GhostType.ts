export enum GhostType {
  Blinky = 'blinky',
  Pinky = 'pinky',
  Inky = 'inky',
  Clyde = 'clyde',
}

/** The order in which they move, and in which they leave the house. */
export const GHOST_TYPES: readonly GhostType[] = Object.values(GhostType);
