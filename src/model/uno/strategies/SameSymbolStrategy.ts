import { injectable } from 'inversify';
import { lowest } from '../../core/lists.js';
import type { Tactic } from '../Reason.js';
import type { UnoSeatView } from '../UnoSeatView.js';
import { type Candidate, countOfColour } from './Candidate.js';
import { PriorityStrategy } from './PriorityStrategy.js';

/**
 * @pattern Strategy ConcreteStrategy
 * Among the cards with the top card's symbol, plays the one whose colour is most frequent in the hand.
 */
@injectable()
export class SameSymbolStrategy extends PriorityStrategy {
  public readonly tactic: Tactic = 'same-symbol';

  public favourites(candidates: readonly Candidate[], { top, hand }: UnoSeatView): readonly Candidate[] {
    const matches = candidates.filter(({ card }) => card.symbol === top.symbol && !card.isWild());
    return lowest(matches, ({ card }) => -countOfColour(card.colour, hand));
  }
}
