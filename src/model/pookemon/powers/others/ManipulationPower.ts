import type { PowerUse } from '../PowerUse.js';
import { Question } from '../Question.js';
import { Zone } from '../Zone.js';
import { ShufflingPower } from './ShufflingPower.js';

/** Manipulation: put some cards of the hand into the deck, shuffle, and draw as many. */
export class ManipulationPower extends ShufflingPower {
  public readonly name = 'manipulation';
  public readonly questions: readonly Question[] = [new Question(Zone.HAND, 1, Infinity)];
  public override readonly isSingleUse: boolean = false;

  public apply(use: PowerUse): void {
    const player = use.board.active;
    const putBack = use.picked(0).map((card) => card.pokemon);
    this.shuffleIntoDeck(player, putBack, use.board.chance);
    use.board.draw(player, player.deck.cards.slice(0, putBack.length));
  }
}
