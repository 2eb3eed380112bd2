import type { Reason } from '../Reason.js';
import { GUNS, WALLS } from './lore.js';
import type { Survey, Wish } from './Survey.js';
import type { Tactic } from './Tactic.js';

/** Spends what is left on the rows with the least firepower, then on walls. */
export class Fortifying implements Tactic {
  public readonly reason: Reason = { kind: 'defence' };

  public wishes(survey: Survey): Wish[] {
    const lanes = survey.lanes.toSorted((left, right) => left.firepower - right.firepower);
    const puffs = lanes
      .flatMap(({ row }) => survey.wish('puff-shroom', row, [4, 5, 6]))
      .filter(({ price }) => price === 0);
    const guns = lanes.flatMap(({ row }) =>
      survey.inBank(GUNS).flatMap((gun) => survey.wish(gun, row, [2, 3, 1, 0, 4, 5])),
    );
    const walls = lanes
      .filter(({ wall, firepower }) => wall === undefined && firepower > 25)
      .flatMap(({ row }) => survey.inBank(WALLS).flatMap((nut) => survey.wish(nut, row, [6, 5])));
    return [...puffs.slice(0, 1), ...walls.slice(0, 1), ...guns.slice(0, 1)];
  }
}
