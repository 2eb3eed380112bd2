import type { RandomState } from '../core/Random.js';
import type { PacManSnapshot } from './actors/PacMan.js';
import type { BoardState } from './BoardState.js';
import type { FrightSnapshot } from './clocks/Fright.js';
import type { GhostSnapshot } from './ghosts/GhostSnapshot.js';
import type { HouseSnapshot } from './house/GhostHouse.js';
import type { ScoreSnapshot } from './Scoreboard.js';

export type BoardSnapshot = ScoreSnapshot &
  Readonly<{
    /** The maze as each level begins, and as it is now. */
    maze: readonly string[];
    tiles: readonly string[];
    level: number;
    levelsCleared: number;

    /** Those in which the actors moved. */
    frames: number;
    pacMan: PacManSnapshot;
    ghosts: readonly GhostSnapshot[];
    house: HouseSnapshot;
    timetable: number;
    fright: FrightSnapshot;
    bonus: number;
    random: RandomState;
  }>;

export type Snapshot = BoardSnapshot & Readonly<{ phase: BoardState; ticks: number }>;
