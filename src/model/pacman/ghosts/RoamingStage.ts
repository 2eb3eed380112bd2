import { PIXEL } from '../board/AbstractActor.js';
import { COMPASS } from '../maze/Direction.js';
import { isSameTile } from '../maze/geometry.js';
import type { ArcadeGhost } from './ArcadeGhost.js';
import type { EnteringStage } from './EnteringStage.js';
import { GhostPenState } from './GhostPenState.js';
import { PenStage } from './PenStage.js';
import type { Stages } from './Stages.js';

/**
 * @pattern State ConcreteState
 * The ghost follows the corridors, slowed by the tunnel, and only its eyes may go back through the door.
 */
export class RoamingStage extends PenStage {
  public readonly name: GhostPenState = GhostPenState.Out;

  /** @guard Entering mangé, et devant la porte */
  public move(ghost: ArcadeGhost, stages: Stages): RoamingStage | EnteringStage {
    if (ghost.getMode().isGoingHome && this.reachesDoor(ghost)) {
      ghost.setPosition(ghost.house.doorPoint);
      return stages.entering;
    }
    ghost.followCorridor();
    return stages.roaming;
  }

  public getSpeed(ghost: ArcadeGhost): number {
    const board = ghost.getBoard();
    const mode = ghost.getMode();
    const isSlowed = !mode.isGoingHome && board.getMaze().getTile(ghost.getCurrentTile()).isTunnel;
    return isSlowed ? board.getSpeeds().tunnel : mode.getSpeed(ghost);
  }

  /** It turns round at the next centre. */
  public reverse(ghost: ArcadeGhost): void {
    if (!ghost.getMode().isGoingHome) ghost.setIntention(COMPASS[ghost.getDirection()].opposite);
  }

  /** Whether this frame's step would reach or cross the door point. Lost eyes only need to be on its tile. */
  private reachesDoor(ghost: ArcadeGhost): boolean {
    const { doorPoint, doorstep } = ghost.house;
    if (ghost.framesDead.hasReachedLimit()) return isSameTile(ghost.getCurrentTile(), doorstep);
    const { dx } = COMPASS[ghost.getDirection()];
    const ahead = (Math.round((doorPoint.x - ghost.getRealX()) * PIXEL) * dx) / PIXEL;
    return ghost.getRealY() === doorPoint.y && dx !== 0 && ahead >= 0 && ahead <= ghost.getSpeed();
  }
}
