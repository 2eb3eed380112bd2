import { Direction } from '../maze/Direction.js';
import type { ArcadeGhost } from './ArcadeGhost.js';
import { GhostPenState } from './GhostPenState.js';
import { InHouseStage } from './InHouseStage.js';
import type { LeavingStage } from './LeavingStage.js';
import type { Stages } from './Stages.js';

/**
 * @pattern State ConcreteState
 * The ghost bobs up and down on its seat, until the house releases it.
 */
export class WaitingStage extends InHouseStage {
  public readonly name: GhostPenState = GhostPenState.In;

  public move(ghost: ArcadeGhost, stages: Stages): WaitingStage {
    const isRising = ghost.getDirection() === Direction.Up;
    const goal = { x: ghost.getRealX(), y: isRising ? ghost.house.ceiling : ghost.house.floor };
    this.glide(ghost, goal);
    if (this.isAt(ghost, goal)) ghost.setDirection(isRising ? Direction.Down : Direction.Up);
    return stages.waiting;
  }

  /** @guard Leaving un compteur le permet */
  public override release(stages: Stages): LeavingStage {
    return stages.leaving;
  }
}
