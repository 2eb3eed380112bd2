import { expect, test } from '@jest/globals';
import { PLAYOUT } from '../../../../src/controller/core/playout/Playout.js';
import { Match } from '../../../../src/model/core/Match.js';
import { Random } from '../../../../src/model/core/Random.js';
import { POWER_NAMES, type PowerName } from '../../../../src/model/pookemon/full/powers/catalogue.js';
import { duel, holding } from './powers/powerScene.js';
import { newGame, pookemon, strategy } from './scene.js';
import { pookemonUnderTest } from './underTest.js';

test('classic against classic gives the reference figures, within four standard errors', () => {
  const count = 1000;
  const results = Array.from({ length: count }, (_, seed) => {
    const setup = {
      seed,
      seats: 2,
      rules: ['phase1'],
      settings: pookemon.launcher.defaultSettings('simulate'),
    };
    return pookemon.get(PLAYOUT).play(setup, [pookemon.strategy('classic'), pookemon.strategy('classic')]);
  });
  const expectMean = (values: (number | undefined)[], mean: number, deviation: number) => {
    const measured = values.reduce<number>((sum, value) => sum + (value ?? NaN), 0) / count;
    expect(Math.abs(measured - mean)).toBeLessThan((4 * deviation) / Math.sqrt(count));
  };
  expectMean(
    results.map(({ winner, firstSeat }) => Number(winner === firstSeat)),
    0.406,
    0.49,
  );
  expectMean(
    results.map(({ measures }) => measures.turns),
    74.8,
    8.3,
  );
  expectMean(
    results.map(({ measures }) => measures.attacks),
    215,
    21.3,
  );
  expectMean(
    results.map(({ measures }) => measures.survivors),
    3.78,
    1.9,
  );
  expect(results.filter(({ winner }) => winner === null)).toEqual([]);
});

test('expert wins nearly all its games against classic', () => {
  const settings = pookemon.launcher.defaultSettings('simulate');
  const players = [pookemon.strategy('expert'), pookemon.strategy('classic')];
  const winners = Array.from(
    { length: 100 },
    (_, index) =>
      pookemon.get(PLAYOUT).play({ seed: 1_000_000 + index, seats: 2, rules: ['phase1'], settings }, players)
        .winner,
  );
  expect(winners.filter((winner) => winner === 0).length).toBeGreaterThanOrEqual(94);
});

test('classic uses every power within a few games', () => {
  const used = new Set<string>();
  for (let seed = 1; seed <= 8; seed++) {
    const { game, events } = newGame(seed, {}, { rules: ['phase2'] });
    const match = new Match(game, seed);
    while (!match.isOver()) match.playWith(strategy('classic'));
    for (const event of events) if (event.kind === 'power-used') used.add(event.power);
  }
  expect([...used].sort()).toEqual(POWER_NAMES.toSorted());
});

test('every pair of powers is used together, as allies and as enemies, under the shared invariants', () => {
  const random = strategy('random');
  const weak = { attack: 40, maxHealth: 120, health: 100 };

  /** Plays four turns, and says whether both were used. Each side has a spent power and a discard, so that every power has a target. */
  function play(pair: readonly (typeof POWER_NAMES)[number][], areAllies: boolean, seed: number) {
    const [first = {}, second = {}] = pair.map((name) => ({ ...weak, ...holding(name) }));
    const spent = POWER_NAMES.filter((name) => !pair.includes(name)).map((name) => ({
      ...weak,
      ...holding(name, 'spent'),
    }));
    const side = (field: object[]) => ({ field, hand: [weak, weak], discard: [{ ...weak, health: 0 }] });
    const table = duel(
      side([first, areAllies ? second : weak, spent[0] ?? {}]),
      side([areAllies ? weak : second, weak, spent[1] ?? {}]),
      seed,
    );
    const match = new Match(table.game, seed);
    const start = table.game.snapshot();
    for (let moves = 0; !match.isOver() && match.view().turn <= 4; moves++) {
      if (moves === 200) throw new Error(`${pair.join(' and ')} hang`);
      const powers = table.game.legalMoves().filter(({ kind }) => kind === 'use-power');
      const { move } = match.consult(random, powers.length > 0 ? powers : undefined);
      expect(match.play(move)).toBeNull();
      if (powers.length > 0 || moves % 4 === 0)
        pookemonUnderTest.checkInvariants(table.game.snapshot(), start);
    }
    return pair.every((name) =>
      table.events.some((event) => event.kind === 'power-used' && event.power === name),
    );
  }

  const pairs = POWER_NAMES.flatMap((first, index) =>
    POWER_NAMES.slice(index + 1).map((second): PowerName[] => [first, second]),
  );
  const neverTogether = pairs.filter(
    (pair) =>
      ![true, false].every((areAllies) =>
        [1, 2, 3, 4, 5, 6, 7, 8].some((seed) => play(pair, areAllies, seed)),
      ),
  );
  expect(neverTogether).toEqual([]);
});

test.each(['phase1', 'phase2'])('expert chooses the same move whatever the hidden cards are (%s)', (rule) => {
  const expert = strategy('expert');
  const { game } = newGame(1, { deckSize: 10 }, { rules: [rule] });
  const match = new Match(game, 1);
  const random = Random.fromSeed(2);
  let changed = 0;
  while (!match.isOver()) {
    const other = game.copy();
    other.restore(pookemonUnderTest.changeSecrets(game.snapshot(), game.seatToAct(), random));
    if (JSON.stringify(other.snapshot().players) !== JSON.stringify(game.snapshot().players)) changed++;
    expect(new Match(other, 3).consult(expert)).toEqual(new Match(game, 3).consult(expert));
    match.playWith(expert);
  }
  expect(changed).toBeGreaterThan(50);
});
