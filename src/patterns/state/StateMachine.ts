import type { State } from './State.js';

/**
 * @pattern State Machine
 * Holds the current state of a context, and turns a successor's name into that successor.
 */
export interface StateMachine<Name extends string, S extends State<Name>> {
  readonly current: S;

  /** Naming the current state means staying in it. */
  moveTo(name: Name): void;

  /** Goes back to the state of a snapshot. This is no transition: no rule leads there. */
  restore(name: Name): void;
}
