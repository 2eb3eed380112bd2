import { injectable } from 'inversify';
import type { TilePosition } from '../maze/geometry.js';
import type { Ghost } from './Ghost.js';
import { GhostState } from './GhostState.js';
import { HuntingMode } from './HuntingMode.js';

/**
 * @pattern State ConcreteState
 * The ghost hunts Pac-Man, each in its own way.
 */
@injectable()
export class ChaseMode extends HuntingMode {
  public readonly name: GhostState = GhostState.Chase;

  public target(ghost: Ghost): TilePosition {
    return ghost.chaseTarget();
  }
}
