import { lowest } from '../../../../core/lists.js';
import type { Reason } from '../../Reason.js';
import { PRODUCERS } from './estimates.js';
import type { Survey, Proposal } from './Survey.js';
import type { Tactic } from './Tactic.js';

const WANTED = 10;

/** Fills the two columns nearest the house with sun producers, in the rows that are safe. */
export class Farming implements Tactic {
  public readonly reason: Reason = { kind: 'economy' };

  public propose(survey: Survey): Proposal | undefined {
    if (survey.lanes.reduce((sum, lane) => sum + lane.producers, 0) >= WANTED) return undefined;
    const safe = survey.lanes
      .filter(({ threat }) => threat === undefined)
      .sort((left, right) => left.producers - right.producers);
    return lowest(
      safe.flatMap(({ row }) => survey.proposals(PRODUCERS, row, [0, 1])),
      ({ price }) => price,
    )[0];
  }
}
