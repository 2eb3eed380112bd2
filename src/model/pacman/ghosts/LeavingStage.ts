import { Direction } from '../maze/Direction.js';
import type { ArcadeGhost } from './ArcadeGhost.js';
import { GhostPenState } from './GhostPenState.js';
import { InHouseStage } from './InHouseStage.js';
import type { RoamingStage } from './RoamingStage.js';
import type { Stages } from './Stages.js';

/**
 * @pattern State ConcreteState
 * The ghost goes sideways to the middle of the house, then up through the door, where it takes its exit direction.
 */
export class LeavingStage extends InHouseStage {
  public readonly name: GhostPenState = GhostPenState.GetOut;

  /** @guard Roaming devant la porte */
  public move(ghost: ArcadeGhost, stages: Stages): LeavingStage | RoamingStage {
    this.glide(ghost, ghost.house.doorPoint);
    if (!this.isAt(ghost, ghost.house.doorPoint)) return stages.leaving;
    ghost.face(ghost.getOutOfPenDirection());
    ghost.setOutOfPenDirection(Direction.Left);
    return stages.roaming;
  }
}
