import type { PowerUse } from '../PowerUse.js';
import type { Question } from '../Question.js';
import { ShufflingPower } from './ShufflingPower.js';

/** Confusion: the opponent's hand goes into their deck; they shuffle, and draw a new one. */
export class ConfusionPower extends ShufflingPower {
  public readonly name = 'confusion';
  public readonly questions: readonly Question[] = [];
  public override readonly isSingleUse: boolean = false;

  public apply(use: PowerUse): void {
    const opponent = use.board.opponent;
    this.shuffleIntoDeck(opponent, [...opponent.hand.cards], use.board.chance);
    use.board.fillHand(opponent);
  }

  public override isWorthUsing(use: PowerUse): boolean {
    return use.board.opponent.hand.size > 0 && use.board.opponent.deck.size > 0;
  }
}
