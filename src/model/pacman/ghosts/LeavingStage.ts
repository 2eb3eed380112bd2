import { injectable } from 'inversify';
import { Direction } from '../maze/Direction.js';
import type { Ghost } from './Ghost.js';
import { GhostPenState } from './GhostPenState.js';
import { InHouseStage } from './InHouseStage.js';

/**
 * @pattern State ConcreteState
 * The ghost goes sideways to the middle of the house, then up through the door, where it takes its exit direction.
 */
@injectable()
export class LeavingStage extends InHouseStage {
  public readonly name: GhostPenState = GhostPenState.GetOut;

  /** @guard Out devant la porte */
  public move(ghost: Ghost): GhostPenState.GetOut | GhostPenState.Out {
    if (!this.glide(ghost, ghost.house.doorPoint)) return GhostPenState.GetOut;
    ghost.direction = ghost.exitDirection;
    ghost.intention = ghost.exitDirection;
    ghost.exitDirection = Direction.Left;
    return GhostPenState.Out;
  }
}
