import type { State } from '../../../patterns/state/State.js';
import type { StateMachine } from '../../../patterns/state/StateMachine.js';
import { className } from './className.js';
import type { Tracer } from './Tracer.js';

/** A decorator around the real state machine, which reports each transition. */
export class TracingStateMachine<Name extends string, S extends State<Name>> implements StateMachine<
  Name,
  S
> {
  public constructor(
    private readonly machine: StateMachine<Name, S>,
    private readonly tracer: Tracer,
  ) {}

  public get current(): S {
    return this.machine.current;
  }

  public moveTo(name: Name): void {
    const before = this.current;
    this.machine.moveTo(name);
    if (this.current === before) return;
    const from = className(before);
    const to = className(this.current);
    this.tracer.notify({ kind: 'transition', by: className(this.machine), from, to });
  }

  public restore(name: Name): void {
    this.machine.restore(name);
  }
}
