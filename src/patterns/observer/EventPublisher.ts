import type { Observer } from './Observer.js';
import type { Subject } from './Subject.js';

/**
 * @pattern Observer ConcreteSubject
 * Tells each event to its observers, in the order in which they were attached.
 */
export class EventPublisher<Event> implements Subject<Event> {
  /** @aggregation */
  private readonly observers: Observer<Event>[] = [];

  public attach(observer: Observer<Event>): void {
    this.observers.push(observer);
  }

  public notify(event: Event): void {
    for (const observer of this.observers) observer.update(event);
  }
}
