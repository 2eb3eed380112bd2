import { expect, test } from '@jest/globals';
import { inspect } from 'node:util';
import { Match } from '../../../../src/model/core/Match.js';
import { Random } from '../../../../src/model/core/Random.js';
import { watchOnly } from '../../../../src/model/core/watchOnly.js';
import { Affinity } from '../../../../src/model/pookemon/full/Affinity.js';
import type { CardFace } from '../../../../src/model/pookemon/full/CardFace.js';
import { tamperWith } from '../../../support/tamper.js';
import { fire, newGame, scene, strategy, water } from './scene.js';

/** The course of a game in which `meddle` is given each tenth situation, and every event. */
function course(rules: string[], meddle: (handed: unknown) => void) {
  const { game } = newGame(3, { deckSize: 5 }, { rules });
  game.watch(0, { update: meddle });
  const match = new Match(game, 3);
  const positions: string[] = [];
  for (let move = 0; move < 40; move++) {
    if (move % 10 === 9) {
      meddle([watchOnly(game), { view: match.view(), moves: game.legalMoves() }]);
    }
    positions.push(JSON.stringify([game.snapshot(), match.view().hand, match.view().allies]));
    match.playWith(strategy('classic'));
  }
  return positions;
}

test.each(['phase1', 'phase2'])(
  'nothing that a strategy or a view is handed can change the game: %s',
  (rules) => {
    const untouched = course([rules], () => undefined);
    let mostObjects = 0;
    const tampered = course([rules], (handed) => {
      const args = [0, Random.fromSeed(2), { kind: 'end-turn' }].map((first) => [
        first,
        { update: () => undefined },
      ]);
      mostObjects = Math.max(mostObjects, tamperWith(handed, args));
    });
    expect(tampered).toEqual(untouched);
    expect(mostObjects).toBeGreaterThan(100);
  },
);

test("a view cannot be turned into another seat's", () => {
  const view = newGame(1).view(0);
  const { hand } = view;
  expect(Object.assign(view, { audience: 1 }).hand).toEqual(hand);
});

test("imagining hands a strategy's own random nothing but numbers", () => {
  const random = Object.assign(Random.fromSeed(1), { pick: null, sample: null });
  expect(
    newGame(1, {}, { rules: ['phase2'] })
      .view()
      .imagine(random)
      .result(),
  ).toBeNull();
});

test("a decision's random does not show the seed", () => {
  const random = Random.fromSeed(123456789, 4);
  random.between(0, 1);
  expect(inspect(random, { depth: null, showHidden: true }) + JSON.stringify(random)).not.toContain(
    '123456789',
  );
});

test('a card shows its figures to console.log, and judges a card that a strategy made up', () => {
  const card = scene({ field: [water({ name: 'Mew', health: 50 })] }, { field: [fire()] })
    .view()
    .ally(0);
  expect(inspect(card)).toMatch(/name: 'Mew'.*health: 50/s);
  const madeUp = {
    ...(JSON.parse(JSON.stringify(card)) as CardFace),
    affinity: Affinity.Fire,
    effects: [{ name: 'resistance' }],
  } as const;
  expect(card.matchupAgainst(madeUp)).toBe('advantage');
  expect(card.damageAgainst(madeUp)).toBe(20);
});
