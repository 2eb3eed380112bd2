/** The names of a minion's states. */
export enum Readiness {
  Sleeping = 'sleeping',
  Ready = 'ready',
  Exhausted = 'exhausted',
}
