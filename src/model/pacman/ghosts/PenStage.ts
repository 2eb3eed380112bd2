import type { ArcadeGhost } from './ArcadeGhost.js';
import type { GhostPenState } from './GhostPenState.js';
import type { Stages } from './Stages.js';

/** The stage that follows, which may be the same. */
type NextStage = PenStage;

/**
 * Where a ghost is does not depend on its mode: one can be blue and waiting, or dead and going in.
 *
 * @pattern State State
 * Each stage moves the ghost in its own way, and says when the next one begins.
 */
export abstract class PenStage {
  public abstract readonly name: GhostPenState;

  public abstract move(ghost: ArcadeGhost, stages: Stages): NextStage;
  public abstract getSpeed(ghost: ArcadeGhost): number;

  /** The ghost is ordered to turn round. */
  public abstract reverse(ghost: ArcadeGhost): void;

  public release(_stages: Stages): NextStage {
    return this;
  }
}
