import type { MinionName } from '../names.js';
import type { Refusal } from '../Refusal.js';
import type { Traits } from '../traits/Traits.js';
import type { MinionStates } from './MinionStates.js';
import type { Readiness } from './Readiness.js';

/**
 * Each thing that happens to a minion returns the state that follows, which may be this one.
 *
 * @pattern State State
 * A minion may play or must wait: each state says whether it can attack, and what makes that change.
 */
export abstract class MinionState {
  public abstract readonly readiness: Readiness;

  public constructor(protected readonly states: MinionStates) {}

  /** What keeps the minion from attacking, if anything. */
  public abstract refusalToAttack(minion: MinionName): Refusal | null;

  public abstract arrive(traits: Traits): MinionState;

  public abstract startTurn(): MinionState;

  public abstract attack(): MinionState;
}
