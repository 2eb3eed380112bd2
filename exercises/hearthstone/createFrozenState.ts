import type { MinionState } from '../../src/model/hearthstone/minions/MinionState.js';
import type { MinionStates } from '../../src/model/hearthstone/minions/MinionStates.js';
import { FrozenState } from './FrozenState.js';

/** The state of a minion that has just been frozen. */
export function createFrozenState(states: MinionStates): MinionState {
  return new FrozenState(states);
}
