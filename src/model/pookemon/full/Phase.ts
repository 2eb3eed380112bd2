/** The names of the phases, in the order in which a game meets them. */
export enum Phase {
  Deal = 'deal',
  Opening = 'opening',
  Draw = 'draw',
  Placement = 'placement',
  Powers = 'powers',
  Picking = 'picking',
  Attack = 'attack',
  EndOfTurn = 'end-of-turn',
  GameOver = 'game-over',
}
