import type { ServiceIdentifier } from 'inversify';
import type { State } from '../../../patterns/state/State.js';
import type { Ghost } from './Ghost.js';
import type { GhostPenState } from './GhostPenState.js';

/**
 * Where a ghost is does not depend on its mode: one can be blue and waiting, or dead and going in.
 *
 * @pattern State State
 * Each stage moves the ghost in its own way, and says when the next one begins.
 */
export abstract class PenStage implements State<GhostPenState> {
  public abstract readonly name: GhostPenState;

  public abstract move(ghost: Ghost): GhostPenState;

  public abstract speed(ghost: Ghost): number;

  /** The ghost is ordered to turn round. */
  public abstract reverse(ghost: Ghost): void;

  public release(): GhostPenState {
    return this.name;
  }
}

export const PEN_STAGE: ServiceIdentifier<PenStage> = Symbol.for('PenStage');
