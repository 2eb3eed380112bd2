import type { State } from './State.js';
import type { StateMachine } from './StateMachine.js';

/**
 * @pattern State ConcreteMachine
 * Looks successors up by name, so that no state has to build or hold its successor.
 */
export class TableStateMachine<Name extends string, S extends State<Name>> implements StateMachine<Name, S> {
  private readonly states = new Map<Name, S>();
  private state: S;

  public constructor(states: readonly S[], initial: Name) {
    for (const state of states) this.states.set(state.name, state);
    this.state = this.named(initial);
  }

  public get current(): S {
    return this.state;
  }

  public moveTo(name: Name): void {
    if (name !== this.state.name) this.state = this.named(name);
  }

  public restore(name: Name): void {
    this.moveTo(name);
  }

  private named(name: Name): S {
    const state = this.states.get(name);
    if (state === undefined) throw new Error(`No state is named "${name}"`);
    return state;
  }
}
