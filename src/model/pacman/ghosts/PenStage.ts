import type { ServiceIdentifier } from 'inversify';
import type { State } from '../../../patterns/state/State.js';
import { Direction } from '../maze/Direction.js';
import type { Ghost } from './Ghost.js';
import type { GhostPenState } from './GhostPenState.js';

/**
 * Where a ghost is does not depend on its mode: one can be blue and waiting, or dead and going in.
 * By default a stage is one of the house, where a ghost is slow and ignores the tiles.
 *
 * @pattern State State
 * Each stage moves the ghost in its own way, and says when the next one begins.
 */
export abstract class PenStage implements State<GhostPenState> {
  public abstract readonly name: GhostPenState;

  public abstract move(ghost: Ghost): GhostPenState;

  public speed(ghost: Ghost): number {
    return ghost.speeds.tunnel;
  }

  /** A ghost cannot turn round in the house, so it will leave by the other side. */
  public reverse(ghost: Ghost): void {
    ghost.exitDirection = Direction.Right;
  }

  public release(): GhostPenState {
    return this.name;
  }
}

export const PEN_STAGE: ServiceIdentifier<PenStage> = Symbol.for('PenStage');
