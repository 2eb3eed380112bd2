import { injectable, multiInject } from 'inversify';
import type { Machinery } from '../../core/Machinery.js';
import { Blinky } from './Blinky.js';
import { Clyde } from './Clyde.js';
import type { Ghost } from './Ghost.js';
import type { GhostBoard } from './GhostBoard.js';
import { GHOST_MODE, type GhostMode } from './GhostMode.js';
import { GhostPenState } from './GhostPenState.js';
import { GhostState } from './GhostState.js';
import { GHOST_TYPES, type GhostType } from './GhostType.js';
import { Inky } from './Inky.js';
import { PEN_STAGE, type PenStage } from './PenStage.js';
import { Pinky } from './Pinky.js';

export type GhostOrder = Readonly<{ types: readonly GhostType[]; board: GhostBoard; machinery: Machinery }>;

const CLASSES = { blinky: Blinky, pinky: Pinky, inky: Inky, clyde: Clyde } as const;

/** Makes the ghosts of a board, each with two state machines of its own. A maze with no house has none. */
@injectable()
export class GhostFactory {
  public constructor(
    @multiInject(GHOST_MODE) private readonly modes: readonly GhostMode[],
    @multiInject(PEN_STAGE) private readonly stages: readonly PenStage[],
  ) {}

  public create({ types, board, machinery }: GhostOrder): Ghost[] {
    const { house } = board.layout;
    if (house === null) return [];
    return GHOST_TYPES.filter((type) => types.includes(type)).map((type) => {
      const modes = machinery.createStateMachine<GhostState, GhostMode>(this.modes, GhostState.Scatter);
      const stages = machinery.createStateMachine<GhostPenState, PenStage>(this.stages, GhostPenState.In);
      return new CLASSES[type](board, house, modes, stages);
    });
  }
}
