import type { TilePosition } from '../maze/geometry.js';
import type { ArcadeGhost } from './ArcadeGhost.js';
import { GhostState } from './GhostState.js';
import { HuntingMode } from './HuntingMode.js';

/**
 * @pattern State ConcreteState
 * The ghost hunts Pac-Man, each in its own way.
 */
export class ChaseMode extends HuntingMode {
  public readonly name: GhostState = GhostState.Chase;

  public getTarget(ghost: ArcadeGhost): TilePosition {
    return ghost.getChaseTarget();
  }
}
