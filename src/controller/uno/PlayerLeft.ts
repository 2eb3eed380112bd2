/** Is thrown by whichever question the human leaves unanswered: it ends the game from wherever it stands. */
export class PlayerLeft extends Error {}
