import type { Reason } from '../../Reason.js';
import { GUNS, WALLS } from './estimates.js';
import type { Survey, Proposal } from './Survey.js';
import type { Tactic } from './Tactic.js';

/** The firepower from which a row deserves a wall. */
const WORTH_A_WALL = 25;

/** Walls the rows that have shooters, and adds a shooter to the weakest row. */
export class Fortifying implements Tactic {
  public readonly reason: Reason = { kind: 'defence' };

  public propose(survey: Survey): Proposal | undefined {
    const lanes = survey.lanes.toSorted((left, right) => left.firepower - right.firepower);
    const exposed = lanes.filter(({ wall, firepower }) => wall === undefined && firepower >= WORTH_A_WALL);
    return (
      exposed.flatMap(({ row }) => survey.proposals(WALLS, row, [6, 5]))[0] ??
      lanes.flatMap(({ row }) => survey.proposals(GUNS, row, [2, 3, 1, 0, 4, 5]))[0]
    );
  }
}
