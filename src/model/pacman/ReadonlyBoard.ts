import type { ActorBoard } from './actors/ActorBoard.js';
import type { ReadonlyPacMan } from './actors/ReadonlyPacMan.js';
import type { HuntingState } from './ghosts/GhostState.js';
import type { GhostType } from './ghosts/GhostType.js';
import type { ReadonlyGhost } from './ghosts/ReadonlyGhost.js';
import type { ReadonlyCounter } from './house/Counter.js';
import type { BonusType } from './levels/BonusType.js';

/** A board as views and strategies get it: all can be read, and nothing changed. */
export interface ReadonlyBoard extends ActorBoard {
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
