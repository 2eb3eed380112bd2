/** A game that was given up, so that no command hangs on it. */
export class EndlessGameError extends Error {
  public constructor(
    seed: number,
    public readonly moves: number,
  ) {
    super(`The game of seed ${seed} had not ended after ${moves} moves`);
  }
}
