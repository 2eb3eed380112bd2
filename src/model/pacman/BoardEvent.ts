import type { GhostType } from './ghosts/GhostType.js';
import type { BonusType } from './levels/BonusType.js';
import type { TilePosition } from './maze/geometry.js';

/** Something that Pac-Man gains on a tile. `value` is in points, or 1 for a life. */
export type Gain = Readonly<
  { tile: TilePosition; value: number } & (
    | { kind: 'eat-small-dot' }
    | { kind: 'eat-big-dot' }
    | { kind: 'eat-ghost'; ghost: GhostType }
    | { kind: 'eat-bonus'; bonus: BonusType }
    | { kind: 'extra-life' }
  )
>;

export type BoardEvent =
  | Gain
  | Readonly<
      | { kind: 'started'; level: number; spareLives: number }
      | { kind: 'caught'; ghost: GhostType }
      | { kind: 'level-over'; level: number }
      | { kind: 'time-up' }
    >;
