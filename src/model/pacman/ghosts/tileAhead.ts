import type { Actor } from '../board/Actor.js';
import { COMPASS, Direction } from '../maze/Direction.js';
import type { TilePosition } from '../maze/geometry.js';

/** The tile so many steps in front of Pac-Man. When he faces up it is also to his left: the arcade game's bug. */
export function tileAhead(pacMan: Actor, steps: number): TilePosition {
  const { row, column } = pacMan.getCurrentTile();
  const { dx, dy } = COMPASS[pacMan.getDirection()];
  const sideways = pacMan.getDirection() === Direction.Up ? -1 : dx;
  return { row: row + dy * steps, column: column + sideways * steps };
}
