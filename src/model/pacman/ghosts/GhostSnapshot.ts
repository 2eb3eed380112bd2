import type { ActorSnapshot } from '../actors/ReadonlyActor.js';
import type { Direction } from '../maze/Direction.js';
import type { GhostPenState } from './GhostPenState.js';
import type { GhostState } from './GhostState.js';
import type { GhostType } from './GhostType.js';

export type GhostSnapshot = ActorSnapshot &
  Readonly<{
    type: GhostType;
    state: GhostState;
    penState: GhostPenState;
    exitDirection: Direction;
    framesDead: number;
  }>;
