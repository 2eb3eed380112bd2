import type { Actor } from '../board/Actor.js';
import type { TilePosition } from '../maze/geometry.js';
import type { GhostType } from './GhostType.js';

export interface Ghost extends Actor {
  getGhostType(): GhostType;

  /** It may lie in a wall or off the board. A frightened ghost has none. */
  getTarget(): TilePosition | null;
  isDangerous(): boolean;

  /** To collide is to share a tile, so two actors that swap tiles pass through each other. */
  touches(actor: Actor): boolean;
}
