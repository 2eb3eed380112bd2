import { injectable } from 'inversify';
import { EYES_SPEED } from '../levels/Speeds.js';
import type { Direction } from '../maze/Direction.js';
import type { TilePosition } from '../maze/geometry.js';
import type { Ghost } from './Ghost.js';
import { GhostMode } from './GhostMode.js';
import { GhostState, type HuntingState } from './GhostState.js';
import type { Junction } from './Navigator.js';

/**
 * @pattern State ConcreteState
 * An eaten ghost is a harmless pair of eyes, which nothing frightens and which hurries to the door.
 */
@injectable()
export class DeadMode extends GhostMode {
  public readonly name: GhostState = GhostState.Dead;
  public override readonly isGoingHome: boolean = true;

  public target(ghost: Ghost): TilePosition {
    return ghost.house.doorstep;
  }

  public speed(): number {
    return EYES_SPEED;
  }

  public chooseExit(ghost: Ghost, junction: Junction): Direction {
    const [target, { navigator }] = [this.target(ghost), ghost];
    return ghost.isLost
      ? navigator.byShortestWay(target, junction)
      : navigator.towards(target, junction, true);
  }

  public override revive(state: HuntingState): GhostState.Scatter | GhostState.Chase {
    return state;
  }
}
