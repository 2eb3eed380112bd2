import type { ArcadeGhost } from './ArcadeGhost.js';
import { GhostPenState } from './GhostPenState.js';
import { InHouseStage } from './InHouseStage.js';
import type { Stages } from './Stages.js';
import type { WaitingStage } from './WaitingStage.js';

/**
 * @pattern State ConcreteState
 * The eyes go down through the door, then sideways to the ghost's seat, where it comes back to life.
 */
export class EnteringStage extends InHouseStage {
  public readonly name: GhostPenState = GhostPenState.GetIn;

  /** @guard Waiting arrivé à sa place */
  public move(ghost: ArcadeGhost, stages: Stages): EnteringStage | WaitingStage {
    const seat = ghost.getSeat();
    this.glide(ghost, ghost.getRealY() === seat.y ? seat : { x: ghost.getRealX(), y: seat.y });
    if (!this.isAt(ghost, seat)) return stages.entering;
    ghost.revive();
    return stages.waiting;
  }
}
