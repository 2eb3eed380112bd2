import { FRAMES_PER_SECOND } from '../board/BoardPart.js';
import { EXTRA_LIFE_SCORE } from '../bonus/ExtraLife.js';
import { GHOST_TYPES, type GhostType } from '../chase/GhostType.js';

export const CORNERING = 'cornering';
export const PLAIN_TURNS = 'plain-turns';

export type PacManSettings = Readonly<{
  /** Rows of signs. Left out for the classic maze. */
  maze?: readonly string[];
  startLevel: number;
  spareLives: number;
  extraLifeScore: number;
  ghosts: readonly GhostType[];

  /** Stops the clock of scatter and chase. */
  freezeTimetable: boolean;

  /** A game that lasts so long is over: on a board without ghosts, nothing else would end it. 0 for no limit. */
  frameLimit: number;
}>;

export const USUAL_SETTINGS: PacManSettings = {
  startLevel: 1,
  spareLives: 2, // `SPARE_LIVES`, whose import would load the whole board at the start of every command.
  extraLifeScore: EXTRA_LIFE_SCORE,
  ghosts: GHOST_TYPES,
  freezeTimetable: false,
  frameLimit: 6 * 3600 * FRAMES_PER_SECOND,
};

/** What holds for a whole game, and so is in no snapshot. */
export type Conditions = Pick<PacManSettings, 'extraLifeScore' | 'freezeTimetable' | 'frameLimit'> &
  Readonly<{ isCornering: boolean }>;
