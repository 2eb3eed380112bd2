import type { GameEvent } from '../../../model/core/GameEvent.js';
import type { Machinery } from '../../../model/core/Machinery.js';
import type { Subject } from '../../../patterns/observer/Subject.js';
import type { State } from '../../../patterns/state/State.js';
import type { StateMachine } from '../../../patterns/state/StateMachine.js';
import type { Tracer } from './Tracer.js';
import { TracingStateMachine } from './TracingStateMachine.js';
import { TracingSubject } from './TracingSubject.js';

/** Wraps each state machine and subject that the real machinery supplies in its tracing decorator. */
export class TracingMachinery implements Machinery {
  public constructor(
    private readonly machinery: Machinery,
    private readonly tracer: Tracer,
  ) {}

  public createStateMachine<Name extends string, S extends State<Name>>(
    states: readonly S[],
    initial: Name,
  ): StateMachine<Name, S> {
    return new TracingStateMachine(this.machinery.createStateMachine(states, initial), this.tracer);
  }

  public createSubject<Event extends GameEvent>(): Subject<Event> {
    return new TracingSubject(this.machinery.createSubject<Event>(), this.tracer);
  }
}
