/** The ways to play that the user can pick. */
export enum Mode {
  /** Rounds follow one another, until a player has 500 points. */
  Standard,
  OneRound,
}
