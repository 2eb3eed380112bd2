import type { Actor } from '../board/Actor.js';
import type { BonusType } from './BonusType.js';

/** The level's fruit, which appears below the house and does not stay. */
export interface Bonus extends Actor {
  getBonusType(): BonusType;
  isActive(): boolean;
}
