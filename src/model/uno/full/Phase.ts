/** The names of the phases, in the order in which a round meets them. */
export enum Phase {
  Deal = 'deal',
  FirstColour = 'first-colour',
  Turn = 'turn',
  Drawn = 'drawn',
  Catch = 'catch',
  JumpIn = 'jump-in',
  Answer = 'answer',
  Effect = 'effect',
  EndOfTurn = 'end-of-turn',
  Scoring = 'scoring',
  GameOver = 'game-over',
}
