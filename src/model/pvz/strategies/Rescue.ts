import type { ReadonlyZombie } from '../face/ReadonlyZombie.js';
import type { Reason } from '../Reason.js';
import type { Lane } from './Lane.js';
import { BOMBS, GUNS, paceOf, WALLS } from './lore.js';
import type { Survey, Wish } from './Survey.js';
import type { Tactic } from './Tactic.js';

const MINE_ARMING = 15.5;

/** Stops the zombies that would get through, the nearest first, by the cheapest means. */
export class Rescue implements Tactic {
  public readonly reason: Reason = { kind: 'emergency' };

  public wishes(survey: Survey): Wish[] {
    const balloons = survey.lanes.flatMap((lane) => this.againstBalloon(survey, lane));
    const threatened = survey.lanes
      .flatMap((lane) =>
        lane.threat && lane.threat.action.posture !== 'airborne' ? { lane, threat: lane.threat } : [],
      )
      .sort((left, right) => left.threat.x - right.threat.x);
    return [...balloons, ...threatened.flatMap(({ lane, threat }) => this.against(survey, lane, threat))];
  }

  private againstBalloon(survey: Survey, lane: Lane): Wish[] {
    const balloon = lane.zombies.find(({ action }) => action.posture === 'airborne');
    if (balloon === undefined || lane.count(({ type, x }) => type.name === 'cactus' && x < balloon.x) > 0)
      return [];
    return survey.wish(
      'cactus',
      lane.row,
      [0, 1, 2, 3].filter((column) => column + 1 < balloon.x),
    );
  }

  private against(survey: Survey, { row, firepower, wall }: Lane, threat: ReadonlyZombie): Wish[] {
    const here = Math.floor(threat.x);
    const upTo = (last: number): number[] => [6, 5, 4, 3, 2, 1, 0].filter((column) => column <= last);
    const canMine = threat.body.tool === null && !threat.isInWater;
    const options = [
      ...survey.wish('puff-shroom', row, upTo(here - 2)),
      ...(canMine ? survey.wish('potato-mine', row, upTo(threat.x - 1 - MINE_ARMING / paceOf(threat))) : []),
      ...(threat.x < 7
        ? survey.inBank(BOMBS).flatMap((bomb) => survey.wish(bomb, row, [here, here - 1, here + 1]))
        : []),
      ...(firepower > 0 && wall === undefined
        ? survey.inBank(WALLS).flatMap((nut) => survey.wish(nut, row, upTo(here).slice(0, 2)))
        : []),
      ...survey.inBank(GUNS).flatMap((gun) =>
        survey.wish(
          gun,
          row,
          [2, 3, 1, 0, 4].filter((column) => column + 2 < threat.x),
        ),
      ),
    ];
    const affordable = options.filter(({ price }) => price <= survey.view.sun);
    return (affordable.length > 0 ? affordable : options).slice(0, 1);
  }
}
