import { expect, test } from '@jest/globals';
import { Phase } from '../../../../../src/model/pookemon/full/Phase.js';
import type { PlayerDraft } from '../../../../../src/model/pookemon/full/Scenario.js';
import { StrengthScore } from '../../../../../src/model/pookemon/full/strategies/powers/StrengthScore.js';
import { bearing, card, duel, holding, use } from '../powers/powerScene.js';
import { air, attack, scene } from '../scene.js';

const score = new StrengthScore();

/** Mew faces Onix, its equal: 200 health and an attack of 20. */
function ratings(mine: PlayerDraft, theirs: PlayerDraft = {}) {
  const { game } = scene(
    { field: [card('Mew')], ...mine },
    { field: [card('Onix')], ...theirs },
    { phase: Phase.Attack },
  );
  return [score.rate(game, 0), score.rate(game, 1)];
}

test.each<[string, PlayerDraft, number]>([
  ['a card of the deck is worth an average card', { deck: [{}, {}] }, 2 * (150 + 3 * 25)],
  ['a card of the hand is worth its health and three attacks', { hand: [card('Abra')] }, 200 + 3 * 20],
  ['healing counts for three turns', { field: [card('Mew', bearing('healing'))] }, 30],
  ['poison counts for three turns', { field: [card('Mew', bearing('poison'))] }, -30],
  [
    "an enemy that cannot reach it loses three turns' damage",
    { field: [card('Mew', bearing('protection'))] },
    60,
  ],
  ["an unspent power is worth a tenth of its holder's health", { field: [card('Mew', holding('fear'))] }, 20],
  [
    'a spent one is worth nothing more than the fervour that it gave',
    { field: [card('Mew', holding('war-fervour', 'spent'), bearing('fervour'))] },
    30,
  ],
])('%s, for its side and against the other', (_, mine, gain) => {
  expect(ratings(mine)).toEqual([gain, -gain]);
});

test('damage is the mean over the enemies', () => {
  const mew = 260 + (3 * (20 + 30)) / 2;
  const onix = 260 + 3 * 20;
  const abo = 260 + 3 * 10;
  expect(ratings({}, { field: [card('Onix'), air({ name: 'Abo' })] })[0]).toBe(mew - onix - abo);
});

test('facing an empty field, a Pokémon deals nothing', () => {
  const { game } = duel([card('Mew', holding('fear', 'spent')), card('Paras', holding('area-heal'))], {
    deck: [{}],
  });
  expect(score.rate(game, 0)).toBe(2 * 260 + 20 - 225);
});

test('a victory outweighs any strength, and a draw is level', () => {
  const won = duel([card('Mew')], [card('Onix', { health: 10 })]);
  won.play(attack(0, 0));
  const drawn = duel([card('Mew', holding('kamikaze'))], [card('Onix')]);
  drawn.play(use(0, 'Onix'));
  expect(score.rate(won.game, 0)).toEqual(1e6);
  expect(score.rate(won.game, 1)).toEqual(-1e6);
  expect(score.rate(drawn.game, 0)).toBe(0);
});
