import type { State } from './State.js';
import type { StateMachine } from './StateMachine.js';

/**
 * @pattern State ConcreteMachine
 * Looks successors up by name, so that no state has to know the class of another.
 */
export class TableStateMachine<Name extends string, S extends State<Name>> implements StateMachine<Name, S> {
  private state: S;

  public constructor(
    private readonly states: readonly S[],
    initial: Name,
  ) {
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
    const state = this.states.find((candidate) => candidate.name === name);
    if (state === undefined) throw new Error(`No state is named "${name}"`);
    return state;
  }
}
