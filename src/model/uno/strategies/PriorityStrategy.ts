import type { Decision, Situation } from '../../core/GameStrategy.js';
import { lowest } from '../../core/lists.js';
import type { Tactic } from '../Reason.js';
import type { UnoSeatView } from '../UnoSeatView.js';
import type { UnoTypes } from '../UnoTypes.js';
import { type Candidate, countOfColour, ofRandomCard } from './Candidate.js';
import { UnoStrategy } from './UnoStrategy.js';

/**
 * The shape of the assignment's four strategies: each gives priority to some cards, and plays any other when
 * it has none of those. It names the colour that it holds most, and swaps with the smallest hand.
 *
 * @pattern Strategy Strategy
 * What the adaptive computer exchanges in mid-game.
 */
export abstract class PriorityStrategy extends UnoStrategy {
  public abstract readonly tactic: Tactic;

  /** The candidates that it gives priority to. There may be none. */
  public abstract favourites(candidates: readonly Candidate[], view: UnoSeatView): readonly Candidate[];

  public choose(candidates: readonly Candidate[], situation: Situation<UnoTypes>): Decision<UnoTypes> {
    const { view, random } = situation;
    const favourites = this.favourites(candidates, view);
    const ways = ofRandomCard(favourites.length > 0 ? favourites : candidates, situation);
    const best = lowest(ways, ({ move: { colour, target } }) =>
      target === null ? -countOfColour(colour, view.hand) : view.side(target).handSize,
    );
    return { move: random.pick(best).move, reason: { kind: 'tactic', tactic: this.tactic } };
  }
}
