/** The phases, in the order in which a game meets them. */
export enum PhaseName {
  Deal,
  Opening,
  Draw,
  Placement,
  Attack,
  EndOfTurn,
  GameOver,
}
