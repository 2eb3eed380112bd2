import type { TilePosition } from '../maze/geometry.js';
import type { GhostType } from './GhostType.js';

/** Something that Pac-Man gains on a tile. `value` is in points, or 1 for a life. */
export type BoardEvent = Readonly<
  { tile: TilePosition; value: number } & (
    | { kind: 'eat-small-dot' }
    | { kind: 'eat-big-dot' }
    | { kind: 'eat-ghost'; ghost: GhostType }
    | { kind: 'eat-bonus' }
    | { kind: 'extra-life' }
  )
>;
