import type { Board } from '../board/Board.js';
import type { Ghost } from './Ghost.js';
import type { GhostType } from './GhostType.js';
import type { HousePlan } from './HousePlan.js';

/** What step 2 adds to a board. */
export interface BoardWithGhosts extends Board {
  getScore(): number;

  /** `null` in a maze that has no house, and so no ghosts. */
  getHousePlan(): HousePlan | null;
  getGhosts(): readonly Ghost[];
  getGhost(type: GhostType): Ghost | undefined;
}
