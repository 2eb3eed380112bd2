import type { PowerUse } from '../PowerUse.js';
import { Question } from '../Question.js';
import { Zone } from '../Zone.js';
import { AsManyQuestion } from './AsManyQuestion.js';
import { ShufflingPower } from './ShufflingPower.js';

/** Triche: put some cards of the hand into the deck, choose as many from the deck, and shuffle. */
export class CheatPower extends ShufflingPower {
  public readonly name = 'cheat';
  public readonly questions: readonly Question[] = [
    new Question(Zone.HAND, 1, Infinity),
    new AsManyQuestion(Zone.DECK),
  ];

  public apply(use: PowerUse): void {
    const putBack = use.picked(0).map((card) => card.pokemon);
    const chosen = use.picked(1).map((card) => card.pokemon);
    this.shuffleIntoDeck(use.board.active, putBack, use.board.chance);
    use.board.draw(use.board.active, chosen);
  }
}
