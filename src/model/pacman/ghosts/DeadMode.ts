import type { Junction } from '../chase/Junction.js';
import type { Direction } from '../maze/Direction.js';
import { squaredDistance, type TilePosition } from '../maze/geometry.js';
import type { ArcadeGhost } from './ArcadeGhost.js';
import type { ChaseMode } from './ChaseMode.js';
import { GhostMode } from './GhostMode.js';
import { GhostState } from './GhostState.js';
import type { ScatterMode } from './ScatterMode.js';
import { Walk } from './Walk.js';

const EYES_SPEED = 1.26;

/**
 * @pattern State ConcreteState
 * An eaten ghost is a harmless pair of eyes, which nothing frightens and which hurries to the door.
 */
export class DeadMode extends GhostMode {
  public readonly name: GhostState = GhostState.Dead;
  public override readonly isGoingHome: boolean = true;

  public getTarget(ghost: ArcadeGhost): TilePosition {
    return ghost.house.doorstep;
  }

  public getSpeed(): number {
    return EYES_SPEED;
  }

  /** As the crow flies, even up from a no-up tile. Eyes that are lost take the shortest way. */
  public chooseExit(ghost: ArcadeGhost, junction: Junction): Direction {
    const door = this.getTarget(ghost);
    if (!ghost.framesDead.hasReachedLimit()) return junction.cheapest((next) => squaredDistance(next, door));
    const walk = new Walk(ghost.getBoard().getMaze(), door);
    return junction.cheapest((next) => walk.stepsTo(next));
  }

  public override revive(hunting: ScatterMode | ChaseMode): ScatterMode | ChaseMode {
    return hunting;
  }
}
