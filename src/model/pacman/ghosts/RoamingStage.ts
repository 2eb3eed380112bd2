import { injectable } from 'inversify';
import { PIXEL } from '../actors/Actor.js';
import { COMPASS } from '../maze/Direction.js';
import { isSameTile } from '../maze/geometry.js';
import type { Ghost } from './Ghost.js';
import { GhostPenState } from './GhostPenState.js';
import { PenStage } from './PenStage.js';

/**
 * @pattern State ConcreteState
 * The ghost follows the corridors, slowed by the tunnel, and only its eyes may go back through the door.
 */
@injectable()
export class RoamingStage extends PenStage {
  public readonly name: GhostPenState = GhostPenState.Out;

  /** @guard GetIn mangé, et devant la porte */
  public move(ghost: Ghost): GhostPenState.Out | GhostPenState.GetIn {
    if (ghost.mode.isGoingHome && this.reachesDoor(ghost)) {
      ghost.setPosition(ghost.house.doorPoint);
      return GhostPenState.GetIn;
    }
    ghost.nextMove();
    return GhostPenState.Out;
  }

  public speed(ghost: Ghost): number {
    const isSlowed = !ghost.mode.isGoingHome && ghost.maze.tileAt(ghost.tile).isTunnel;
    return isSlowed ? ghost.speeds.tunnel : ghost.mode.speed(ghost);
  }

  /** It turns round at the next centre. */
  public reverse(ghost: Ghost): void {
    if (!ghost.mode.isGoingHome) ghost.intention = COMPASS[ghost.direction].opposite;
  }

  /** Whether this frame's step would reach or cross the door point. */
  private reachesDoor(ghost: Ghost): boolean {
    const { doorPoint, doorstep } = ghost.house;
    if (ghost.isLost) return isSameTile(ghost.tile, doorstep);
    const { dx } = COMPASS[ghost.direction];
    const ahead = Math.round((doorPoint.x - ghost.x) * PIXEL) * dx;
    return ghost.y === doorPoint.y && dx !== 0 && ahead >= 0 && ahead <= ghost.speed;
  }
}
