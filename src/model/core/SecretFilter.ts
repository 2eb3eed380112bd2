import type { Observer } from '../../patterns/observer/Observer.js';
import type { Audience } from './Audience.js';
import type { GameEvent } from './GameEvent.js';

/**
 * @pattern Observer ConcreteObserver
 * Stands between a game and one of its observers, and holds back the secrets of other seats.
 */
export class SecretFilter<Event extends GameEvent> implements Observer<Event> {
  public constructor(
    private readonly audience: Audience,
    public readonly observer: Observer<Event>,
  ) {}

  public lets(event: Event): boolean {
    return event.onlyFor === undefined || event.onlyFor === this.audience;
  }

  public update(event: Event): void {
    if (this.lets(event)) this.observer.update(event);
  }
}
