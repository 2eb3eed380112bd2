import type { GameEvent } from '../../../model/core/GameEvent.js';
import { SecretFilter } from '../../../model/core/SecretFilter.js';
import type { Observer } from '../../../patterns/observer/Observer.js';
import type { Subject } from '../../../patterns/observer/Subject.js';
import { className } from './className.js';
import type { Tracer } from './Tracer.js';

/** A decorator around the real subject, which reports the kind of each event and who receives it. */
export class TracingSubject<Event extends GameEvent> implements Subject<Event> {
  /** @aggregation */
  private readonly observers: Observer<Event>[] = [];

  public constructor(
    private readonly subject: Subject<Event>,
    private readonly tracer: Tracer,
  ) {}

  public attach(observer: Observer<Event>): void {
    this.observers.push(observer);
    this.subject.attach(observer);
  }

  public notify(event: Event): void {
    const observers = this.observers.flatMap((observer) => this.receiversBehind(observer, event));
    this.tracer.notify({
      kind: 'notification',
      by: className(this.subject),
      event: event.kind,
      observers,
    });
    this.subject.notify(event);
  }

  private receiversBehind(observer: Observer<Event>, event: Event): string[] {
    if (!(observer instanceof SecretFilter)) return [className(observer)];
    return observer.lets(event) ? [className(observer.observer)] : [];
  }
}
