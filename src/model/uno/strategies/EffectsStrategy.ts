import { injectable } from 'inversify';
import type { Tactic } from '../Reason.js';
import type { Candidate } from './Candidate.js';
import { PriorityStrategy } from './PriorityStrategy.js';

/**
 * @pattern Strategy ConcreteStrategy
 * Plays an action card or a wild card whenever it can, even a +4 that is a bluff.
 */
@injectable()
export class EffectsStrategy extends PriorityStrategy {
  public readonly tactic: Tactic = 'effects';

  public favourites(candidates: readonly Candidate[]): readonly Candidate[] {
    return candidates.filter(({ card }) => card.hasEffect());
  }

  protected override mayBluff(): boolean {
    return true;
  }
}
