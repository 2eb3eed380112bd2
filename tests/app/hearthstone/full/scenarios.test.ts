import { expect, test } from '@jest/globals';
import { MAX_COUNT } from '../../../../src/storage/core/FileFormats.js';
import type { Random } from '../../../../src/model/core/Random.js';
import type { HearthstoneTypes } from '../../../../src/model/hearthstone/full/HearthstoneTypes.js';
import { CARD_NAMES, HERO_NAMES, MINION_NAMES } from '../../../../src/model/hearthstone/names.js';
import { Readiness } from '../../../../src/model/hearthstone/minions/Readiness.js';
import { Status } from '../../../../src/model/hearthstone/players/Status.js';
import { hearthstone } from '../../../model/hearthstone/full/scene.js';
import { playAnyScenario } from '../../../support/playAnyScenario.js';

const STATUSES = [
  ...Object.values(Status).map((status) => [status, status]),
  [Status.Choosing, Status.Waiting],
  [Status.Waiting, Status.Choosing],
];

/** A position that is often odd, and often at a limit of the format. Each key may be left out. */
function anyPosition(random: Random): unknown {
  const maybe = <Value>(...values: Value[]) => (random.between(0, 2) === 0 ? random.pick(values) : undefined);
  const some = <Item>(item: () => Item) => Array.from({ length: random.between(0, 2) }, item);
  const minion = () => ({
    name: random.pick(MINION_NAMES),
    health: maybe(1, 2),
    blessings: maybe(1, 250, 1000),
    readiness: maybe(...Object.values(Readiness)),
  });
  const statuses = maybe(...STATUSES);
  const player = (seat: number) => ({
    status: statuses?.[seat],
    hero: maybe(null, ...HERO_NAMES),
    health: maybe(0, 1, 30, 30),
    armour: maybe(1, 1_000_000, MAX_COUNT),
    mana: maybe(0, 4, 10),
    maxMana: maybe(0, 4, 10),
    hasUsedPower: maybe(true),
    hand: maybe<unknown>(
      3,
      250,
      1000,
      some(() => random.pick(CARD_NAMES)),
    ),
    field: maybe<unknown>(
      some(minion),
      some(minion),
      Array(seat === 0 ? random.pick([8, 250, 1000]) : 8).fill('sheep'),
    ),
  });
  const position = {
    turn: statuses?.includes(Status.Choosing) ? 0 : maybe(0, 2, 89, 1_000_000, MAX_COUNT),
    activeSeat: maybe(0, 1),
    firstSeat: maybe(0, 1),
    players: [player(0), player(1)],
  };
  return position;
}

test('whatever follows a scenario that was accepted can be saved and read back', () => {
  const accepted = playAnyScenario<HearthstoneTypes>(hearthstone, anyPosition, (random) => ({
    settings: {
      heroes: random.shuffle(HERO_NAMES).slice(0, random.between(0, 2)),
      turnLimit: random.pick([0, 1, 89]),
    },
    rules: [random.pick(['assignment', 'original'])],
  }));
  expect(accepted).toBeGreaterThan(50);
});
