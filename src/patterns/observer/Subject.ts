import type { Observer } from './Observer.js';

/**
 * @pattern Observer Subject
 * Announces events to whoever asked for them: this is how a model reaches a view without importing it.
 */
export interface Subject<Event> {
  attach(observer: Observer<Event>): void;
  notify(event: Event): void;
}
