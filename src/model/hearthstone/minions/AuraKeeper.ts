import type { Observer } from '../../../patterns/observer/Observer.js';
import type { Rules } from '../Rules.js';
import type { FieldEvent } from './FieldEvent.js';
import type { Minion } from './Minion.js';

/**
 * @pattern Observer ConcreteObserver
 * Watches one field, so that a Raid Leader's bonus reaches each newcomer and ends when the leader is gone.
 */
export class AuraKeeper implements Observer<FieldEvent> {
  public constructor(private readonly rules: Rules) {}

  public update({ minions }: FieldEvent): void {
    this.spreadOver(minions);
  }

  /** Counts afresh instead of adding and taking away, so that no bonus can outlive its source. */
  public spreadOver(minions: readonly Minion[]): void {
    const total = minions.reduce((sum, minion) => sum + minion.aura, 0);
    for (const minion of minions)
      minion.receiveAuras(this.rules.leaderBoostsItself ? total : total - minion.aura);
  }
}
