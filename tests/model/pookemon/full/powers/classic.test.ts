import { describe, expect, test } from '@jest/globals';
import { Match } from '../../../../../src/model/core/Match.js';
import { attack, strategy } from '../scene.js';
import { bearing, card, duel, holding, pick, use } from './powerScene.js';

const classic = strategy('classic');
const decide = ({ game }: ReturnType<typeof duel>) => new Match(game, 1).consult(classic);

describe('classic', () => {
  test('heals the ally that gains most, and says why', () => {
    const table = duel([card('Mew', holding('simple-heal'), { health: 190 }), card('Paras', { health: 50 })]);
    expect(decide(table)).toEqual({ move: use(0, 'Paras'), reason: { kind: 'helpful-power' } });
  });

  test('uses Soin simple once, then attacks', () => {
    const table = duel([card('Mew', holding('simple-heal'), { health: 50 })], [card('Onix')]);
    table.play(use(0, 'Mew'));
    expect(decide(table).move).toEqual(attack(0, 0));
  });

  test.each(['simple-heal', 'area-heal', 'full-heal', 'confusion', 'territory-extension'] as const)(
    'does not use %s when it would change nothing',
    (power) => {
      expect(decide(duel([card('Mew', holding(power))], [card('Onix')])).move).toEqual(attack(0, 0));
    },
  );

  test('does not credit a power with what the next turn brings', () => {
    const table = duel([card('Mew', holding('area-heal'))], [card('Onix', bearing('protection', 'poison'))]);
    expect(decide(table).move).toEqual({ kind: 'end-turn' });
  });

  test('gives Berserk to its hardest hitter, and blocks the hardest enemy', () => {
    const strong = { attack: 40 };
    expect(decide(duel([card('Mew', holding('berserk')), card('Paras', strong)])).move).toEqual(
      use(0, 'Paras'),
    );
    expect(decide(duel([card('Mew', holding('block'))], [card('Onix'), card('Abo', strong)])).move).toEqual(
      use(0, 'Abo'),
    );
  });

  test('uses Kamikaze only for a good exchange, and never to lose', () => {
    const bomber = (health: number) => card('Mew', holding('kamikaze'), { health });
    const theirs = [card('Onix', { health: 50 }), card('Abo', { health: 100 })];
    const moves = [[bomber(10), card('Paras')], [bomber(200), card('Paras')], [bomber(10)]].map(
      (mine) => decide(duel(mine, theirs)).move,
    );
    expect(moves).toEqual([use(0, 'Abo'), attack(0, 0), attack(0, 0)]);
  });

  test('takes the best card of the deck with Triche', () => {
    const poor = { attack: 10, maxHealth: 100 };
    const table = duel({
      field: [card('Mew', holding('cheat')), {}, {}],
      hand: [card('Abra', poor), {}, {}, {}, {}],
      deck: [card('Draco', poor), card('Tauros'), card('Stari', poor)],
    });
    table.play(use(0, 'Abra'), pick(null));
    expect(decide(table)).toEqual({ move: pick('Tauros'), reason: { kind: 'best-pick' } });
  });

  test('judges a power of several picks by its end, and takes the first of equal targets', () => {
    const table = duel([card('Mew', holding('immunity'))]);
    expect(decide(table).move).toEqual(use(0, 'Onix'));
  });

  test('counts the turn that ends with a power as it would count passing', () => {
    const table = duel([card('Mew', holding('simple-heal'), { health: 50 })], {
      deck: [card('Onix', { attack: 40 })],
    });
    expect(decide(table).move).toEqual(use(0, 'Mew'));
  });

  test('attacks as in Phase 1, among the legal targets', () => {
    const theirs = [
      card('Onix', { health: 10 }, bearing('protection')),
      card('Abo'),
      card('Abra', { health: 50 }),
    ];
    expect(decide(duel([card('Mew')], theirs)).move).toEqual(attack(0, 2));
  });
});

test.each(['classic', 'expert'])(
  '%s chooses among powers that gain nothing, when it is left no other move',
  (name) => {
    const match = new Match(duel([card('Mew', holding('full-heal'))]).game, 1);
    expect(match.consult(strategy(name), [use(0, 'Mew')])).toEqual({
      move: use(0, 'Mew'),
      reason: { kind: 'best-pick' },
    });
  },
);
