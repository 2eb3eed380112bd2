import type { ReadonlyZombie } from '../../readonly/ReadonlyZombie.js';
import type { Reason } from '../../Reason.js';
import { BOMBS, GUNS, paceOf, WALLS } from './estimates.js';
import type { Lane } from './Lane.js';
import type { Survey, Proposal } from './Survey.js';
import type { Tactic } from './Tactic.js';

/** In seconds, with a margin. */
const MINE_ARMING = 15.5;

/** A bomb is kept until the threat gets this far, in case others join it. */
const BOMB_X = 7;
const GUN_COLUMNS = [2, 3, 1, 0, 4];

/** From the front line back to the house, no further right than `last`. */
function columnsUpTo(last: number): number[] {
  return [6, 5, 4, 3, 2, 1, 0].filter((column) => column <= last);
}

/** Stops the nearest zombie that would get through, by the cheapest means that is ready. */
export class Rescue implements Tactic {
  public readonly reason: Reason = { kind: 'emergency' };

  public propose(survey: Survey): Proposal | undefined {
    const alarms = survey.lanes.flatMap((lane) => (lane.threat ? { lane, threat: lane.threat } : []));
    for (const { lane, threat } of alarms.sort((left, right) => left.threat.x - right.threat.x)) {
      const answers = this.answers(survey, lane, threat);
      if (answers.length > 0) return answers.find(({ price }) => price <= survey.budget) ?? answers[0];
    }
    return undefined;
  }

  private answers(survey: Survey, { row, firepower, wall }: Lane, threat: ReadonlyZombie): Proposal[] {
    const here = Math.floor(threat.x);
    const mineColumns =
      threat.body.tool === null ? columnsUpTo(threat.x - 1 - MINE_ARMING / paceOf(threat)) : [];
    const wallColumns = firepower > 0 && wall === undefined ? columnsUpTo(here).slice(0, 2) : [];
    const gunColumns = GUN_COLUMNS.filter((column) => column + 2 < threat.x);
    return [
      ...survey.proposals(['puff-shroom'], row, columnsUpTo(here - 2)),
      ...survey.proposals(['potato-mine'], row, mineColumns),
      ...survey.proposals(BOMBS, row, threat.x < BOMB_X ? [here, here - 1, here + 1] : []),
      ...survey.proposals(WALLS, row, wallColumns),
      ...survey.proposals(GUNS, row, gunColumns),
    ];
  }
}
