import type { ReadonlyActor } from './ReadonlyActor.js';
import type { TilePosition } from '../../maze/geometry.js';
import type { GhostPenState } from '../../ghosts/GhostPenState.js';
import type { GhostState } from '../../ghosts/GhostState.js';
import type { GhostType } from '../../chase/GhostType.js';

export interface ReadonlyGhost extends ReadonlyActor {
  readonly type: GhostType;
  readonly state: GhostState;
  readonly penState: GhostPenState;
  readonly isEdible: boolean;
  readonly isDangerous: boolean;

  /** 0, or the stage of Blinky's speeding up. */
  readonly elroy: number;

  /** It may lie in a wall or off the board. A frightened ghost has none. */
  target(): TilePosition | null;

  /** The tiles that it would go through if its target stayed where it is. */
  path(length: number): TilePosition[];
}
