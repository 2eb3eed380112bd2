import { COLOURS } from '../../../src/model/uno/cards/Colour.js';
import { Player } from '../../../src/model/uno/players/Player.js';

/** A card by its name, with « uno » after it for the call; `null` for no card; a colour; or a yes or a no. */
export type Answer = string | null | boolean;

/** Takes each answer from a list that all the players share, so a test writes them in the order of play. */
export class ScriptedPlayer extends Player {
  constructor(
    seat: number,
    private readonly answers: Answer[],
  ) {
    super(seat);
  }

  chooseCard() {
    const answer = this.next();
    if (answer === null) return Promise.resolve(null);
    const card = this.hand.cards.find((held) => [held.name, `${held.name} uno`].includes(String(answer)));
    if (card === undefined) throw new Error(`Seat ${this.seat} holds no ${String(answer)}`);
    return Promise.resolve({ card, callsUno: answer !== card.name });
  }

  chooseColour() {
    const answer = this.next();
    const colour = COLOURS.find((each) => each.toString() === answer);
    if (colour === undefined) throw new Error(`${String(answer)} is no colour`);
    return Promise.resolve(colour);
  }

  wantsToCatch() {
    return Promise.resolve(this.next() === true);
  }

  wantsToChallenge() {
    return Promise.resolve(this.next() === true);
  }

  private next() {
    const answer = this.answers.shift();
    if (answer === undefined) throw new Error(`Seat ${this.seat} is asked one question too many`);
    return answer;
  }
}
