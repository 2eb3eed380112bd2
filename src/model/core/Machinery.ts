import type { ServiceIdentifier } from 'inversify';
import type { Subject } from '../../patterns/observer/Subject.js';
import type { State } from '../../patterns/state/State.js';
import type { StateMachine } from '../../patterns/state/StateMachine.js';
import type { GameEvent } from './GameEvent.js';

/**
 * Supplies the state machines and the subject that each match needs for itself.
 * A game asks for them here, and not with `new`, so that `--explain` can hand it ones that report their work.
 */
export interface Machinery {
  createStateMachine<Name extends string, S extends State<Name>>(
    states: readonly S[],
    initial: Name,
  ): StateMachine<Name, S>;

  createSubject<Event extends GameEvent>(): Subject<Event>;
}

export const MACHINERY: ServiceIdentifier<Machinery> = Symbol.for('Machinery');
