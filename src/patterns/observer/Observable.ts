import type { Observer } from './Observer.js';

/**
 * @pattern Observer Subject
 * Tells what happens to whoever asked to know: this is how a model reaches a view without importing it.
 */
export abstract class Observable<Event> {
  /** @aggregation */
  private observers: readonly Observer<Event>[] = [];

  public attach(observer: Observer<Event>): void {
    this.observers = [...this.observers, observer];
  }

  public detach(observer: Observer<Event>): void {
    this.observers = this.observers.filter((other) => other !== observer);
  }

  /** In the order in which they were attached. */
  protected notify(event: Event): void {
    for (const observer of this.observers) observer.update(event);
  }
}
