import { injectable } from 'inversify';
import { lowest } from '../../core/lists.js';
import type { Tactic } from '../Reason.js';
import type { UnoSeatView } from '../UnoSeatView.js';
import type { Candidate } from './Candidate.js';
import { PriorityStrategy } from './PriorityStrategy.js';

/**
 * @pattern Strategy ConcreteStrategy
 * Among the cards with the top card's colour, plays the one worth most points.
 */
@injectable()
export class SameColourStrategy extends PriorityStrategy {
  public readonly tactic: Tactic = 'same-colour';

  public favourites(candidates: readonly Candidate[], { top }: UnoSeatView): readonly Candidate[] {
    const matches = candidates.filter(({ card }) => card.colour === top.colour);
    return lowest(matches, ({ card }) => -card.points);
  }
}
