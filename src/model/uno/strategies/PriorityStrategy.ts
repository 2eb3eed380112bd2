import type { Situation } from '../../core/GameStrategy.js';
import { lowest } from '../../core/lists.js';
import type { PlayMove } from '../Move.js';
import type { Tactic } from '../Reason.js';
import type { UnoSeatView } from '../UnoSeatView.js';
import type { UnoTypes } from '../UnoTypes.js';
import { type Candidate, countOfColour, ofRandomCard } from './Candidate.js';
import { UnoStrategy } from './UnoStrategy.js';

/** A play, with the tactic that really chose it. */
type TacticalDecision = Readonly<{ move: PlayMove; reason: Readonly<{ kind: 'tactic'; tactic: Tactic }> }>;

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

  public choose(candidates: readonly Candidate[], situation: Situation<UnoTypes>): TacticalDecision {
    const { view, random } = situation;
    const favourites = this.favourites(candidates, view);
    const hasFavourite = favourites.length > 0;
    const ways = ofRandomCard(hasFavourite ? favourites : candidates, situation);
    const best = lowest(ways, ({ move: { colour, target } }) =>
      target === null ? -countOfColour(colour, view.hand) : view.side(target).handSize,
    );
    return {
      move: random.pick(best).move,
      reason: { kind: 'tactic', tactic: hasFavourite ? this.tactic : 'any-card' },
    };
  }
}
