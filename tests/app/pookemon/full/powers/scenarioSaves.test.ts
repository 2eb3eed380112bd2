import { expect, test } from '@jest/globals';
import { MAX_COUNT, MAX_SCENARIO_COUNT } from '../../../../../src/storage/core/FileFormats.js';
import type { Random } from '../../../../../src/model/core/Random.js';
import { Phase } from '../../../../../src/model/pookemon/full/Phase.js';
import { POWER_NAMES } from '../../../../../src/model/pookemon/full/powers/catalogue.js';
import { EFFECT_NAMES } from '../../../../../src/model/pookemon/full/powers/effectCatalogue.js';
import { POWER_STATUSES } from '../../../../../src/model/pookemon/full/Snapshot.js';
import { pookemon } from '../../../../model/pookemon/full/scene.js';
import { playAnyScenario } from '../../../../support/playAnyScenario.js';

/** Well-formed, but as likely to be impossible as not. */
function anyPosition(random: Random) {
  const maybe = <Value>(value: Value) => (random.between(0, 2) === 0 ? value : undefined);
  const some = (most: number, make: () => unknown) => Array.from({ length: random.between(0, most) }, make);
  const effect = () => ({
    name: random.pick(EFFECT_NAMES),
    lastTurn: maybe(random.between(0, 4)),
    against: maybe(maybe('Onix')),
  });
  const card = () => ({
    name: maybe(maybe('Onix')),
    health: maybe(random.between(1, 40)),
    power: maybe({ name: random.pick(POWER_NAMES), status: random.pick(POWER_STATUSES) }),
  });
  const fighter = () => ({ ...card(), attacksMade: maybe(1), effects: maybe(some(3, effect)) });
  const player = () => ({
    field: some(4, fighter),
    hand: some(2, card),
    deck: random.between(0, 2),
    discard: random.between(0, 2),
  });
  const phase = random.pick(Object.values(Phase));
  const turn = [Phase.Deal, Phase.Opening].includes(phase) ? 0 : random.between(1, 2);
  return { phase, turn, activeSeat: maybe(1), firstSeat: maybe(1), players: [player(), player()] };
}

test('every position that a scenario leads to can be saved', () => {
  const accepted = playAnyScenario(pookemon, anyPosition, () => ({ rules: ['phase2'], settings: {} }));
  expect(accepted).toBeGreaterThan(50);
});

const fervours = (count: number) => Array.from({ length: count }, () => 'fervour');

test.each([
  [{ turn: MAX_SCENARIO_COUNT, attacks: MAX_SCENARIO_COUNT }, 20, true],
  [{ turn: MAX_COUNT }, 0, false],
  [{ attacks: MAX_COUNT }, 0, false],
  [{}, 21, false],
])('a scenario leaves room to play: %j with %i effects is accepted: %s', (counts, effects, isAccepted) => {
  const field = [{ power: 'war-fervour', effects: fervours(effects) }];
  const position = { ...counts, players: [{ field }, { field: [{}] }] };
  const accepted = playAnyScenario(
    pookemon,
    () => position,
    () => ({ rules: ['phase2'], settings: {} }),
  );
  expect(accepted > 0).toBe(isAccepted);
});
