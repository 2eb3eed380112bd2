import type { RandomState } from '../../core/Random.js';
import type { ActorSnapshot } from './faces/ReadonlyActor.js';
import type { BoardState } from '../board/BoardState.js';
import type { GhostPenState } from '../ghosts/GhostPenState.js';
import type { GhostState } from '../ghosts/GhostState.js';
import type { GhostType } from '../chase/GhostType.js';
import type { Direction } from '../maze/Direction.js';

export type PacManSnapshot = ActorSnapshot &
  Readonly<{
    isBlocked: boolean;
    hasEnteredTile: boolean;
    stopTime: number;

    /** While he cuts a corner: the way that he was going before. */
    drift: Direction | null;
  }>;

export type GhostSnapshot = ActorSnapshot &
  Readonly<{
    type: GhostType;
    state: GhostState;
    penState: GhostPenState;
    exitDirection: Direction;
    framesDead: number;
  }>;

export type HouseSnapshot = Readonly<{
  dotCounters: Readonly<Record<GhostType, number>>;
  globalCounter: number | null;
  noDotTimer: number;
  isElroySuspended: boolean;
}>;

export type FrightSnapshot = Readonly<{ framesLeft: number; ghostsEaten: number }>;

export type BoardSnapshot = Readonly<{
  /** The maze as each level begins, and as it is now. */
  maze: readonly string[];
  tiles: readonly string[];
  level: number;
  levelsCleared: number;

  /** Those in which the actors moved. */
  frames: number;
  score: number;
  spareLives: number;
  hasWonExtraLife: boolean;
  pacMan: PacManSnapshot;
  ghosts: readonly GhostSnapshot[];
  house: HouseSnapshot;
  timetable: number;
  fright: FrightSnapshot;
  bonus: number;
  random: RandomState;
}>;

export type Snapshot = BoardSnapshot & Readonly<{ phase: BoardState; ticks: number }>;
