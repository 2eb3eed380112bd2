import type { Machinery } from '../../core/Machinery.js';
import type { Rules } from '../Rules.js';
import type { MinionState } from './MinionState.js';

/** What the minions of a game are built with. None of it changes during the game. */
export interface MinionKit {
  readonly rules: Rules;
  readonly minionStates: readonly MinionState[];
  readonly machinery: Machinery;
}
