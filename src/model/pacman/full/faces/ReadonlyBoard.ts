import type { BonusType } from '../../bonus/BonusType.js';
import type { GhostType } from '../../chase/GhostType.js';
import type { HuntingState } from '../../ghosts/GhostState.js';
import type { Speeds } from '../../ghosts/Speeds.js';
import type { Layout } from '../maze/Layout.js';
import type { ReadonlyMaze } from '../maze/ReadonlyMaze.js';
import type { ReadonlyGhost } from './ReadonlyGhost.js';
import type { ReadonlyPacMan } from './ReadonlyPacMan.js';

export type ReadonlyCounter = Readonly<{ value: number; limit: number }>;

/** The figures of one level. Durations are in frames, and speeds in hundredths of a pixel a frame. */
export type Level = Readonly<{
  number: number;
  speeds: Speeds;
  bonus: BonusType;
  elroyDots: number;
  blueFrames: number;
  flashingFrames: number;
  phases: readonly number[];
  noDotLimit: number;
}>;

/** A board as views and strategies get it: all can be read, and nothing changed. */
export interface ReadonlyBoard {
  readonly layout: Layout;
  readonly maze: ReadonlyMaze;
  readonly level: Level;
  readonly isFrightOn: boolean;
  readonly frames: number;
  readonly pacMan: ReadonlyPacMan;
  readonly ghosts: readonly ReadonlyGhost[];
  readonly scoreboard: Readonly<{ score: number; spareLives: number }>;
  readonly bonus: Readonly<{ type: BonusType; isActive: boolean }>;
  readonly timetable: Readonly<{ state: HuntingState; framesLeft: number }>;
  readonly fright: Readonly<{ framesLeft: number }>;
  readonly house: Readonly<{
    dotCounters: Readonly<Record<GhostType, ReadonlyCounter>>;
    globalCounter: number | null;
    noDotTimer: ReadonlyCounter;
  }>;
}
