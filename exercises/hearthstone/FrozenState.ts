import { MinionState } from '../../src/model/hearthstone/minions/MinionState.js';
import { Readiness } from '../../src/model/hearthstone/minions/Readiness.js';
import type { MinionName } from '../../src/model/hearthstone/names.js';
import type { Refusal } from '../../src/model/hearthstone/Refusal.js';

/** It spends its owner's next turn as a minion that has already attacked. */
export class FrozenState extends MinionState {
  public readonly readiness: Readiness = Readiness.Exhausted;

  public refusalToAttack(minion: MinionName): Refusal {
    return { kind: 'already-attacked', minion };
  }

  public arrive(): this {
    return this;
  }

  public startTurn(): MinionState {
    return this.states.exhausted;
  }

  public attack(): this {
    return this;
  }
}
