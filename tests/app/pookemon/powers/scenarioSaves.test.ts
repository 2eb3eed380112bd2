import { expect, test } from '@jest/globals';
import * as v from 'valibot';
import { GAME_FORMAT } from '../../../../src/app/core/files/GameFormat.js';
import { Random } from '../../../../src/model/core/Random.js';
import { Phase } from '../../../../src/model/pookemon/Phase.js';
import { POWER_NAMES } from '../../../../src/model/pookemon/powers/catalogue.js';
import { EFFECT_NAMES } from '../../../../src/model/pookemon/powers/effects/catalogue.js';
import { POWER_STATUSES } from '../../../../src/model/pookemon/powers/HeldPower.js';
import type { Scenario } from '../../../../src/model/pookemon/Scenario.js';
import { newGame, pookemon } from '../../../model/pookemon/scene.js';

const format = pookemon.get(GAME_FORMAT);
const asFile = (data: object): unknown => JSON.parse(JSON.stringify(data));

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
  let accepted = 0;
  for (let seed = 1; seed <= 300; seed++) {
    const random = Random.fromSeed(seed, 1);
    const read = v.safeParse(format.scenario, asFile(anyPosition(random)));
    if (!read.success) continue;
    accepted++;
    const { game } = newGame(seed, {}, { rules: ['phase2'], scenario: read.output as Scenario });
    for (let moves = 0; moves < 15 && game.result() === null; moves++) {
      game.play(random.pick(game.legalMoves()));
      const { issues } = v.safeParse(format.snapshot, asFile(game.snapshot()));
      expect([seed, issues?.[0].message]).toEqual([seed, undefined]);
    }
  }
  expect(accepted).toBeGreaterThan(50);
});
