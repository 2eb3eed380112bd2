import type { Reason } from '../Reason.js';
import { PRODUCERS } from './lore.js';
import type { Survey, Wish } from './Survey.js';
import type { Tactic } from './Tactic.js';

const WANTED = 10;

/** The last waves come too soon for a new producer to pay for itself. */
const LAST_WAVES = 3;

/** Fills the columns nearest the house with sun producers, in the quiet rows first. */
export class Farming implements Tactic {
  public readonly reason: Reason = { kind: 'economy' };

  public wishes(survey: Survey): Wish[] {
    const { wave, waves } = survey.view.progress;
    const producers = survey.lanes.reduce((sum, lane) => sum + lane.producers, 0);
    if (producers >= WANTED || (wave > waves - LAST_WAVES && producers > WANTED / 2)) return [];
    const safe = survey.lanes
      .filter(({ threat }) => threat === undefined)
      .sort((left, right) => left.producers - right.producers);
    const wishes = survey
      .inBank(PRODUCERS)
      .flatMap((producer) => safe.flatMap(({ row }) => survey.wish(producer, row, [0, 1])));
    return wishes.sort((left, right) => left.price - right.price).slice(0, 1);
  }
}
