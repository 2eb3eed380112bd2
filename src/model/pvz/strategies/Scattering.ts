import type { Reason } from '../Reason.js';
import type { Survey, Wish } from './Survey.js';
import type { Tactic } from './Tactic.js';

/** A Puff-shroom is free: one goes to the front of the weakest row whenever the packet is charged. */
export class Scattering implements Tactic {
  public readonly reason: Reason = { kind: 'defence' };

  public wish(survey: Survey): Wish | undefined {
    return survey.lanes
      .toSorted((left, right) => left.firepower - right.firepower)
      .flatMap(({ row }) => survey.wishes(['puff-shroom'], row, [4, 5, 6]))
      .find(({ price }) => price === 0);
  }
}
