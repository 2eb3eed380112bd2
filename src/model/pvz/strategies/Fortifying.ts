import type { Reason } from '../Reason.js';
import { GUNS, WALLS } from './lore.js';
import type { Survey, Wish } from './Survey.js';
import type { Tactic } from './Tactic.js';

/** The firepower from which a row deserves a wall. */
const WORTH_A_WALL = 25;

/** Walls the rows that have shooters, and adds a shooter to the weakest row. */
export class Fortifying implements Tactic {
  public readonly reason: Reason = { kind: 'defence' };

  public wish(survey: Survey): Wish | undefined {
    const lanes = survey.lanes.toSorted((left, right) => left.firepower - right.firepower);
    const exposed = lanes.filter(({ wall, firepower }) => wall === undefined && firepower >= WORTH_A_WALL);
    return (
      exposed.flatMap(({ row }) => survey.wishes(WALLS, row, [6, 5]))[0] ??
      lanes.flatMap(({ row }) => survey.wishes(GUNS, row, [2, 3, 1, 0, 4, 5]))[0]
    );
  }
}
