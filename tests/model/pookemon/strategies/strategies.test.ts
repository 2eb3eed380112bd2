import { describe, expect, test } from '@jest/globals';
import { Chance } from '../../../../src/model/core/Chance.js';
import type { Matchup } from '../../../../src/model/pookemon/cards/Element.js';
import { ClassicStrategy } from '../../../../src/model/pookemon/strategies/ClassicStrategy.js';
import type { PlayerStrategy } from '../../../../src/model/pookemon/strategies/PlayerStrategy.js';
import { RandomStrategy } from '../../../../src/model/pookemon/strategies/RandomStrategy.js';
import type { Target } from '../../../../src/model/pookemon/strategies/Target.js';
import { cards } from '../cards/card.js';
import { scene } from '../phases/scene.js';

const SEEDS = Array.from({ length: 30 }, (_, seed) => seed);
const targets = (...figures: [number, Matchup][]) =>
  figures.map(([health, matchup], slot) => ({ slot, health, matchup }));

/** The slots that it chooses, over many seeds. */
const classicChoices = (among: Target[]) =>
  new Set(SEEDS.map((seed) => new ClassicStrategy(Chance.fromSeed(seed)).chooseTarget(among).slot));

describe('the computer', () => {
  test('places in hand order, and attacks in slot order', () => {
    const strategy: PlayerStrategy = new ClassicStrategy(Chance.fromSeed(1));
    expect(strategy.chooseCard(cards('H', 3))).toBe(0);
    expect(strategy.chooseAttacker(cards('F', 3))).toBe(0);
  });

  test('prefers a target over which it has the advantage, the weakest of them', () => {
    expect(classicChoices(targets([10, 'neutral'], [200, 'advantage'], [150, 'advantage']))).toEqual(
      new Set([2]),
    );
  });

  test('with no advantage, takes the weakest, even at a disadvantage', () => {
    expect(classicChoices(targets([50, 'neutral'], [40, 'disadvantage'], [60, 'neutral']))).toEqual(
      new Set([1]),
    );
  });

  test('breaks a tie at random', () => {
    expect(classicChoices(targets([40, 'neutral'], [50, 'neutral'], [40, 'neutral']))).toEqual(
      new Set([0, 2]),
    );
  });
});

test('the random strategy may make any choice', () => {
  const strategies = SEEDS.map((seed) => new RandomStrategy(Chance.fromSeed(seed)));
  const among = targets([10, 'advantage'], [200, 'neutral']);
  expect(new Set(strategies.map((strategy) => strategy.chooseCard(cards('H', 2))))).toEqual(new Set([0, 1]));
  expect(new Set(strategies.map((strategy) => strategy.chooseAttacker(cards('F', 2))))).toEqual(
    new Set([0, 1]),
  );
  expect(new Set(strategies.map((strategy) => strategy.chooseTarget(among).slot))).toEqual(new Set([0, 1]));
});

test('strategies are interchangeable: the game plays with any of them, and never asks which', () => {
  const chance = Chance.fromSeed(1);
  for (const strategy of [new ClassicStrategy(chance), new RandomStrategy(chance)]) {
    const { game, board } = scene({ deck: cards('A', 6) }, { field: cards('B', 1) });
    for (let move = 0; move < 100 && !game.isOver(); move++) game.playWith(strategy);
    expect(board.winner()).toBe(0);
  }
});

test('the computer prefers a target over which it has the advantage, even if it is the only one', () => {
  expect(classicChoices(targets([10, 'neutral'], [200, 'advantage']))).toEqual(new Set([1]));
});
