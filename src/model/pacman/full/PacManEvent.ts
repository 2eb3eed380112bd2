import type { BonusType } from '../bonus/BonusType.js';
import type { BoardEvent } from '../chase/BoardEvent.js';
import type { GhostType } from '../chase/GhostType.js';

/** One of the board's events. That of a bonus also names its fruit. */
export type Gain =
  | Exclude<BoardEvent, { kind: 'eat-bonus' }>
  | (Extract<BoardEvent, { kind: 'eat-bonus' }> & Readonly<{ bonus: BonusType }>);

export type PacManEvent =
  | Gain
  | Readonly<
      | { kind: 'started'; level: number; spareLives: number }
      | { kind: 'caught'; ghost: GhostType }
      | { kind: 'level-over'; level: number }
      | { kind: 'time-up' }
    >;
