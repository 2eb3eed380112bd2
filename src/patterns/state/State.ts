/**
 * One of the situations that a context can be in, with the behaviour that belongs to it.
 *
 * A state chooses its own successor, by returning that successor's name. The return type lists the possible
 * ones, so the compiler checks the transitions and the state diagram can be read from the code.
 *
 * @pattern State State
 * Each situation is a class, so a context never asks "which one am I in?".
 */
export interface State<Name extends string> {
  readonly name: Name;
}
