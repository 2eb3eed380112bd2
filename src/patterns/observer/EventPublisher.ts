import { Observable } from './Observable.js';
import type { Subject } from './Subject.js';

/**
 * @pattern Observer ConcreteSubject
 * A subject for a model that holds one, rather than being one: whoever has it may announce an event.
 */
export class EventPublisher<Event> extends Observable<Event> implements Subject<Event> {
  public override notify(event: Event): void {
    super.notify(event);
  }
}
