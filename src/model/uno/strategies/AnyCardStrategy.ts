import { injectable } from 'inversify';
import type { Tactic } from '../Reason.js';
import type { Candidate } from './Candidate.js';
import { PriorityStrategy } from './PriorityStrategy.js';

/**
 * @pattern Strategy ConcreteStrategy
 * Gives priority to nothing: plays any playable card.
 */
@injectable()
export class AnyCardStrategy extends PriorityStrategy {
  public readonly tactic: Tactic = 'any-card';

  public favourites(candidates: readonly Candidate[]): readonly Candidate[] {
    return candidates;
  }
}
