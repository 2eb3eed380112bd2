import { injectable } from 'inversify';
import { Readiness } from '../Readiness.js';
import type { Refusal } from '../Refusal.js';
import type { Rules } from '../Rules.js';
import { MinionState } from './MinionState.js';
import type { ReadonlyMinion } from './ReadonlyMinion.js';

/**
 * @pattern State ConcreteState
 * The only state in which a minion can attack, and attacking ends it.
 */
@injectable()
export class ReadyState extends MinionState {
  public readonly name: Readiness = Readiness.Ready;

  public refusalToAttack(minion: ReadonlyMinion, rules: Rules): Refusal | null {
    const isHarmless = rules.attackingNeedsAttack && minion.attack === 0;
    return isHarmless ? { kind: 'no-attack', minion: minion.name } : null;
  }

  public override attack(): Readiness.Exhausted {
    return Readiness.Exhausted;
  }
}
