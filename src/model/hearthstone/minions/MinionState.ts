import type { ServiceIdentifier } from 'inversify';
import type { State } from '../../../patterns/state/State.js';
import type { Readiness } from '../Readiness.js';
import type { Refusal } from '../Refusal.js';
import type { Rules } from '../Rules.js';
import type { Traits } from '../traits/Traits.js';
import type { ReadonlyMinion } from './ReadonlyMinion.js';

/**
 * A state keeps no data, so one set serves every minion. By default nothing that happens changes it.
 *
 * @pattern State State
 * A minion may play or must wait: each state says whether it can attack, and what makes that change.
 */
export abstract class MinionState implements State<Readiness> {
  public abstract readonly name: Readiness;

  /** What keeps the minion from attacking, if anything. */
  public abstract refusalToAttack(minion: ReadonlyMinion, rules: Rules): Refusal | null;

  public arrive(_traits: Traits): Readiness {
    return this.name;
  }

  public startTurn(): Readiness {
    return this.name;
  }

  public attack(): Readiness {
    return this.name;
  }
}

export const MINION_STATE: ServiceIdentifier<MinionState> = Symbol.for('MinionState');
