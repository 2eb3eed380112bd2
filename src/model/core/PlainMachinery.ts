import { injectable } from 'inversify';
import { EventPublisher } from '../../patterns/observer/EventPublisher.js';
import type { Subject } from '../../patterns/observer/Subject.js';
import type { State } from '../../patterns/state/State.js';
import type { StateMachine } from '../../patterns/state/StateMachine.js';
import { TableStateMachine } from '../../patterns/state/TableStateMachine.js';
import type { GameEvent } from './GameEvent.js';
import type { Machinery } from './Machinery.js';

/** The usual machinery, and always that of copied and imagined games, which nobody follows. */
@injectable()
export class PlainMachinery implements Machinery {
  public createStateMachine<Name extends string, S extends State<Name>>(
    states: readonly S[],
    initial: Name,
  ): StateMachine<Name, S> {
    return new TableStateMachine(states, initial);
  }

  public createSubject<Event extends GameEvent>(): Subject<Event> {
    return new EventPublisher();
  }
}
