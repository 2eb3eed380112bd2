import type { ReadonlyActor } from '../actors/ReadonlyActor.js';
import { COMPASS, Direction } from '../maze/Direction.js';
import type { TilePosition } from '../maze/geometry.js';

/** The tile so many steps in front of Pac-Man. When he faces up it is also to his left: the arcade game's bug. */
export function tileAhead({ tile, direction }: ReadonlyActor, steps: number): TilePosition {
  const { dx, dy } = COMPASS[direction];
  return { row: tile.row + dy * steps, column: tile.column + (direction === Direction.Up ? -1 : dx) * steps };
}
