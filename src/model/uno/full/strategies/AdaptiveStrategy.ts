import { injectable } from 'inversify';
import type { Decision, Situation } from '../../../core/GameStrategy.js';
import { lowest } from '../../../core/lists.js';
import type { PlayMove } from '../Move.js';
import type { UnoSeatView } from '../UnoSeatView.js';
import type { UnoTypes } from '../UnoTypes.js';
import type { Candidate } from './Candidate.js';
import { NamingTactician } from './NamingTactician.js';
import { UnoStrategy } from './UnoStrategy.js';

/** The computer of the assignment, which chooses among moves. It swaps with the smallest hand. */
@injectable()
export class AdaptiveStrategy extends UnoStrategy {
  protected override readonly tactician: NamingTactician = new NamingTactician(null);

  protected choose(
    candidates: readonly Candidate[],
    { view, random }: Situation<UnoTypes>,
  ): Decision<UnoTypes> {
    const cards = view.hand.filter((held) => candidates.some(({ card }) => card.name === held.name));
    const { name } = random.pick(this.tactician.strategyFor(cards, view).favourites(cards, view));
    const ways = candidates.filter(({ card }) => card.name === name).map(({ move }) => move);
    return { move: random.pick(this.bestOf(ways, view)), reason: this.tactician.reasonFor(cards, view) };
  }

  protected override suspectsBluff({ view, random }: Situation<UnoTypes>): boolean {
    return this.tactician.suspectsBluff(view, random);
  }

  private bestOf(ways: readonly PlayMove[], view: UnoSeatView): readonly PlayMove[] {
    if (ways.length === 1) return ways;
    const colours = this.tactician.bestColours(view);
    const named = ways.filter(({ colour }) => colour === null || colours.includes(colour));
    return lowest(named, ({ target }) => (target === null ? 0 : view.side(target).handSize));
  }
}
