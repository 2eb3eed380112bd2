import { lowest } from '../../../../core/lists.js';
import type { Reason } from '../../Reason.js';
import type { Survey, Proposal } from './Survey.js';
import type { Tactic } from './Tactic.js';

const ANY_COLUMN = [0, 1, 2, 3, 4, 5, 6, 7, 8];

/** Plants a Blover at the last moment, so that one catches as many balloons as it can. */
export class AirDefence implements Tactic {
  public readonly reason: Reason = { kind: 'emergency' };

  public propose(survey: Survey): Proposal | undefined {
    if (!survey.isBalloonNear) return undefined;
    const proposals = survey.lanes.flatMap(({ row }) => survey.proposals(['blover'], row, ANY_COLUMN));
    return lowest(proposals, ({ price }) => price)[0];
  }
}
