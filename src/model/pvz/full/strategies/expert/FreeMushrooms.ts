import type { Reason } from '../../Reason.js';
import type { Survey, Proposal } from './Survey.js';
import type { Tactic } from './Tactic.js';

/** A Puff-shroom is free: one goes to the front of the weakest row whenever the packet is charged. */
export class FreeMushrooms implements Tactic {
  public readonly reason: Reason = { kind: 'defence' };

  public propose(survey: Survey): Proposal | undefined {
    return survey.lanes
      .toSorted((left, right) => left.firepower - right.firepower)
      .flatMap(({ row }) => survey.proposals(['puff-shroom'], row, [4, 5, 6]))
      .find(({ price }) => price === 0);
  }
}
