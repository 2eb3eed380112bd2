import { expect, test } from '@jest/globals';
import { Match } from '../../../../../src/model/core/Match.js';
import type { PlayerDraft } from '../../../../../src/model/pookemon/full/Scenario.js';
import { air, attack, earth, endTurn, fire, place, scene, strategy, water } from '../scene.js';

const choice = (mine: PlayerDraft, theirs: PlayerDraft, seed = 1, name = 'classic') =>
  new Match(scene(mine, theirs).game, seed).consult(strategy(name));
const seeds = Array.from({ length: 60 }, (_, seed) => seed);

test('classic places in hand order', () => {
  expect(choice({ hand: [{ name: 'Onix' }, { name: 'Abo' }] }, { field: [fire()] }).move).toEqual(
    place('Onix'),
  );
});

test('classic attacks once with each Pokémon, in slot order', () => {
  const { game, events } = scene(
    { field: ['Onix', 'Abo', 'Mew'].map((name) => fire({ name })) },
    { field: [fire()] },
  );
  const match = new Match(game, 1);
  while (game.seatToAct() === 0) match.playWith(strategy('classic'));
  expect(events.flatMap((event) => (event.kind === 'attacked' ? event.attacker : []))).toEqual([
    'Onix',
    'Abo',
    'Mew',
  ]);
});

test('classic prefers a target over which it has the advantage, even to a weaker one', () => {
  expect(
    choice({ field: [fire()] }, { field: [earth({ health: 10 }), air(), air({ health: 150 })] }),
  ).toEqual({
    move: attack(0, 2),
    reason: { kind: 'weakest-target', hasAdvantage: true, isTied: false },
  });
});

test('with no advantage, classic takes the least health, even if the attack deals 0', () => {
  expect(
    choice({ field: [fire({ attack: 10 })] }, { field: [earth(), water({ health: 50 }), fire()] }),
  ).toEqual({
    move: attack(0, 1),
    reason: { kind: 'weakest-target', hasAdvantage: false, isTied: false },
  });
});

test('classic breaks ties at random', () => {
  const theirs = { field: [air({ health: 50 }), air({ health: 60 }), air({ health: 50 })] };
  const moves = seeds.map((seed) => JSON.stringify(choice({ field: [fire()] }, theirs, seed).move));
  expect(new Set(moves)).toEqual(new Set([attack(0, 0), attack(0, 2)].map((move) => JSON.stringify(move))));
});

test('strategies are interchangeable: in the same position, random plays any attack and never passes', () => {
  const position = [{ field: [fire(), fire()] }, { field: [air(), water()] }] as const;
  const movesOf = (name: string) =>
    new Set(seeds.map((seed) => JSON.stringify(choice(...position, seed, name).move)));
  expect(movesOf('classic')).toEqual(new Set([JSON.stringify(attack(0, 0))]));
  expect(movesOf('random')).toEqual(
    new Set([attack(0, 0), attack(0, 1), attack(1, 0), attack(1, 1)].map((move) => JSON.stringify(move))),
  );
});

test('each gives the reason of its move', () => {
  const placing = [{ hand: [fire()] }, { field: [fire()] }] as const;
  expect(['classic', 'random'].map((name) => choice(...placing, 1, name).reason)).toEqual([
    { kind: 'hand-order' },
    { kind: 'chance' },
  ]);
});

test.each(['classic', 'random', 'expert'])('%s ends its turn when it is left no other move', (name) => {
  const match = new Match(scene({ field: [fire()] }, { field: [fire()] }).game, 1);
  expect(match.consult(strategy(name), [endTurn])).toEqual({
    move: endTurn,
    reason: { kind: name === 'random' ? 'chance' : 'no-attack-left' },
  });
});

test.each([
  [[air({ health: 50 }), air({ health: 50 })], true, true],
  [[air({ health: 50 }), fire({ health: 50 })], true, false],
  [[fire({ health: 50 }), earth({ health: 50 })], false, true],
  [[fire({ health: 50 }), fire()], false, false],
])(
  'classic says whether it had the advantage, and whether it broke a tie: %#',
  (field, hasAdvantage, isTied) => {
    expect(choice({ field: [fire(), water()] }, { field }).reason).toEqual({
      kind: 'weakest-target',
      hasAdvantage,
      isTied,
    });
  },
);

test('classic chooses among the moves that it is offered, and no other', () => {
  const hand = ['Onix', 'Abo', 'Mew'].map((name) => ({ name }));
  const placing = new Match(scene({ hand }, { field: [fire()] }).game, 1);
  expect(placing.consult(strategy('classic'), [place('Abo'), place('Mew')]).move).toEqual(place('Abo'));
  const attacking = new Match(
    scene({ field: [fire(), fire()] }, { field: [fire({ health: 10 }), fire()] }).game,
    1,
  );
  expect(attacking.consult(strategy('classic'), [attack(0, 1), attack(1, 0)]).move).toEqual(attack(0, 1));
});
