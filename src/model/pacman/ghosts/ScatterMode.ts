import { injectable } from 'inversify';
import type { TilePosition } from '../maze/geometry.js';
import type { Ghost } from './Ghost.js';
import { GhostState } from './GhostState.js';
import { HuntingMode } from './HuntingMode.js';

/**
 * @pattern State ConcreteState
 * The ghost makes for its own corner, unless it is Elroy, who never stops chasing.
 */
@injectable()
export class ScatterMode extends HuntingMode {
  public readonly name: GhostState = GhostState.Scatter;

  public target(ghost: Ghost): TilePosition {
    return ghost.elroy > 0 ? ghost.chaseTarget() : ghost.scatterTarget();
  }
}
