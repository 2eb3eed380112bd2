import { injectable } from 'inversify';
import { Direction } from '../maze/Direction.js';
import type { Ghost } from './Ghost.js';
import { GhostPenState } from './GhostPenState.js';
import { InHouseStage } from './InHouseStage.js';

/**
 * @pattern State ConcreteState
 * The ghost bobs up and down on its seat, until the house releases it.
 */
@injectable()
export class WaitingStage extends InHouseStage {
  public readonly name: GhostPenState = GhostPenState.In;

  public move(ghost: Ghost): GhostPenState.In {
    const isRising = ghost.direction === Direction.Up;
    const y = isRising ? ghost.house.ceiling : ghost.house.floor;
    const hasArrived = this.glide(ghost, { x: ghost.x, y });
    if (hasArrived) ghost.direction = isRising ? Direction.Down : Direction.Up;
    return GhostPenState.In;
  }

  /** @guard GetOut un compteur le permet */
  public override release(): GhostPenState.GetOut {
    return GhostPenState.GetOut;
  }
}
