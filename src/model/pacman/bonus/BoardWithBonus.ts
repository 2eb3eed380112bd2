import type { BoardEvent } from '../chase/BoardEvent.js';
import type { BoardWithLevels } from '../ghosts/BoardWithLevels.js';
import type { Bonus } from './Bonus.js';
import type { BonusType } from './BonusType.js';

/** What step 4 adds to a board. */
export interface BoardWithBonus extends BoardWithLevels {
  setExtraLifeScore(score: number): void;

  /** `Infinity` once the extra life is won. */
  getExtraLifeScore(): number;

  /** `null` while there is none on the board. */
  getCurrentBonus(): Bonus | null;
  getLevelBonusType(): BonusType;
  setBonusOnBoard(): void;

  /** 0, or the stage of Blinky's speeding up. */
  getElroy(): number;

  /** What Pac-Man gained in the latest frame. */
  getCurrentEvents(): readonly BoardEvent[];
}
