import { expect, test } from '@jest/globals';
import { Match } from '../../../../src/model/core/Match.js';
import { type PlayerDraft, unknownCards } from '../../../../src/model/pookemon/Scenario.js';
import { air, attack, earth, fire, place, scene, strategy, water } from '../scene.js';

const expert = strategy('expert');
const choice = (mine: PlayerDraft, theirs: PlayerDraft) =>
  new Match(scene(mine, theirs).game, 1).consult(expert);
const reserve = { deck: unknownCards(5) };

test('expert leaves a harmless enemy in its slot, and strikes the one that threatens', () => {
  expect(
    choice(
      { field: [fire()] },
      { field: [fire({ attack: 10, health: 20 }), fire({ attack: 40 })], ...reserve },
    ),
  ).toEqual({
    move: attack(0, 1),
    reason: { kind: 'best-plan', threat: 40, eliminates: false },
  });
});

test('expert plans its attacks together, and wastes no strong blow on a weak target', () => {
  const mine = { field: [fire({ attack: 40 }), fire({ attack: 10 })] };
  const { game } = scene(mine, { field: [fire({ health: 10 }), fire({ health: 40 })] });
  const match = new Match(game, 1);
  expect(match.consult(expert)).toMatchObject({ move: attack(0, 1), reason: { eliminates: true } });
  match.playWith(expert);
  match.playWith(expert);
  expect(game.result()?.winner).toBe(0);
});

test('expert places the card that has the advantage over the enemies', () => {
  const hand = [air({ name: 'Abo' }), water({ name: 'Mew' }), earth({ name: 'Onix' })];
  expect(choice({ hand }, { field: [fire(), fire(), fire()] })).toEqual({
    move: place('Mew'),
    reason: { kind: 'best-matchup' },
  });
});

test('expert shields a strong ally with a decoy', () => {
  const mine = {
    field: [fire({ attack: 40, health: 150 })],
    hand: [fire({ name: 'Abo', attack: 30 }), fire({ name: 'Mew', maxHealth: 100 })],
  };
  expect(choice(mine, { field: [fire({ attack: 30 }), fire({ attack: 30 })] })).toEqual({
    move: place('Mew'),
    reason: { kind: 'decoy' },
  });
});
