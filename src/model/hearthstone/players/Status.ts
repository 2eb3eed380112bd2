/** The names of a player's states. */
export enum Status {
  Choosing = 'choosing',
  Waiting = 'waiting',
  Playing = 'playing',
  Finished = 'finished',
}
