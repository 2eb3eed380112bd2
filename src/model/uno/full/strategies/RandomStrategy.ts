import { injectable } from 'inversify';
import type { Decision, Situation } from '../../../core/GameStrategy.js';
import type { UnoTypes } from '../UnoTypes.js';
import { type Candidate, ofRandomCard } from './Candidate.js';
import { UnoStrategy } from './UnoStrategy.js';

/**
 * Plays any playable card and names any colour, with no bluff and no challenge: the baseline to beat.
 */
@injectable()
export class RandomStrategy extends UnoStrategy {
  protected choose(candidates: readonly Candidate[], situation: Situation<UnoTypes>): Decision<UnoTypes> {
    return {
      move: situation.random.pick(ofRandomCard(candidates, situation)).move,
      reason: { kind: 'chance' },
    };
  }

  protected override nameColour({ moves, random }: Situation<UnoTypes>): Decision<UnoTypes> {
    return { move: random.pick(moves), reason: { kind: 'chance' } };
  }
}
