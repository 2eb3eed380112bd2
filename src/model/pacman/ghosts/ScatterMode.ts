import type { TilePosition } from '../maze/geometry.js';
import type { ArcadeGhost } from './ArcadeGhost.js';
import { GhostState } from './GhostState.js';
import { HuntingMode } from './HuntingMode.js';

/**
 * @pattern State ConcreteState
 * The ghost makes for its own corner.
 */
export class ScatterMode extends HuntingMode {
  public readonly name: GhostState = GhostState.Scatter;

  public getTarget(ghost: ArcadeGhost): TilePosition {
    return ghost.getScatterTarget();
  }
}
