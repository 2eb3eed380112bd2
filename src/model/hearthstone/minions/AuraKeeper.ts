import { injectable } from 'inversify';
import type { Observer } from '../../../patterns/observer/Observer.js';
import type { FieldEvent } from './FieldEvent.js';

/**
 * @pattern Observer ConcreteObserver
 * Watches the fields, so that a Raid Leader's bonus reaches each newcomer and ends when the leader is gone.
 */
@injectable()
export class AuraKeeper implements Observer<FieldEvent> {
  /** Counts afresh instead of adding and taking away, so that no bonus can outlive its source. */
  public update(event: FieldEvent): void {
    const total = event.minions.reduce((sum, minion) => sum + minion.aura, 0);
    for (const minion of event.minions) minion.receiveAuras(total);
  }
}
