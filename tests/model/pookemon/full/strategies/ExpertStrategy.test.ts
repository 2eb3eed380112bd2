import { expect, test } from '@jest/globals';
import { Match } from '../../../../../src/model/core/Match.js';
import { type PlayerDraft, unknownCards } from '../../../../../src/model/pookemon/full/Scenario.js';
import { PlacementJudge } from '../../../../../src/model/pookemon/full/strategies/expert/PlacementJudge.js';
import { TUNED_WEIGHTS } from '../../../../../src/model/pookemon/full/strategies/expert/Weights.js';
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

test('expert finishes off an enemy with exactly enough damage, rather than weaken a slightly stronger one', () => {
  const theirs = { field: [fire({ attack: 30 }), fire({ health: 20 })], ...reserve };
  expect(choice({ field: [fire()] }, theirs)).toEqual({
    move: attack(0, 1),
    reason: { kind: 'best-plan', threat: 20, eliminates: true },
  });
});

test('expert takes a weak enemy out sooner when no card is left to replace it', () => {
  const field = [fire({ attack: 30 }), fire({ attack: 10, health: 20 })];
  const targets = [{}, reserve, { hand: [{}] }].map(
    (rest) => choice({ field: [fire()] }, { field, ...rest }).move,
  );
  expect(targets).toEqual([attack(0, 1), attack(0, 0), attack(0, 0)]);
});

test("an enemy's threat is its mean damage to the allies, and two attackers may share one target", () => {
  expect(choice({ field: [fire(), earth()] }, { field: [water({ attack: 40, health: 40 })] }).reason).toEqual(
    {
      kind: 'best-plan',
      threat: (50 + 30) / 2,
      eliminates: true,
    },
  );
  expect(choice({ field: [air(), air()] }, { field: [fire({ attack: 30 })] }).reason).toMatchObject({
    threat: 40,
  });
});

test('among enemies that deal nothing, expert still strikes where it hurts most', () => {
  const harmless = { attack: 10, effects: [{ name: 'fear' as const }] };
  expect(choice({ field: [fire()] }, { field: [fire(harmless), air(harmless)] }).move).toEqual(attack(0, 1));
});

test('the more that weakness weighs, the sooner a card that takes little is placed before a stronger one', () => {
  const hand = [fire({ name: 'Abo', attack: 30 }), earth({ name: 'Mew', attack: 10 })];
  const judge = new PlacementJudge({ ...TUNED_WEIGHTS, advantage: 0, weakness: 2, exposure: 0 });
  expect(judge.choose(scene({ hand }, { field: [water()] }).view()).name).toBe('Mew');
});

test('a card is no decoy unless it draws a blow away from a stronger ally', () => {
  const reasonBeside = (ally: object) =>
    choice({ field: [fire(ally)], hand: [fire({ maxHealth: 150 })] }, { field: [fire()] }).reason;
  expect([{ attack: 20 }, { attack: 40, health: 100 }, { attack: 40 }].map(reasonBeside)).toEqual([
    { kind: 'best-matchup' },
    { kind: 'best-matchup' },
    { kind: 'decoy' },
  ]);
});

test('expert uses a power that helps before it attacks', () => {
  const healer = fire({
    name: 'Mew',
    health: 50,
    power: { name: 'full-heal', status: 'unspent', usesMade: 0 },
  });
  expect(choice({ field: [healer] }, { field: [fire()] })).toEqual({
    move: { kind: 'use-power', user: 0, target: 'Mew' },
    reason: { kind: 'helpful-power' },
  });
});
