import { injectable } from 'inversify';
import type { Ghost } from './Ghost.js';
import { GhostPenState } from './GhostPenState.js';
import { InHouseStage } from './InHouseStage.js';

/**
 * @pattern State ConcreteState
 * The eyes go down through the door, then sideways to the ghost's seat, where it comes back to life.
 */
@injectable()
export class EnteringStage extends InHouseStage {
  public readonly name: GhostPenState = GhostPenState.GetIn;

  /** @guard In arrivé à sa place */
  public move(ghost: Ghost): GhostPenState.GetIn | GhostPenState.In {
    const { seat } = ghost;
    this.glide(ghost, ghost.y === seat.y ? seat : { x: ghost.x, y: seat.y });
    if (ghost.x !== seat.x || ghost.y !== seat.y) return GhostPenState.GetIn;
    ghost.revive();
    return GhostPenState.In;
  }
}
