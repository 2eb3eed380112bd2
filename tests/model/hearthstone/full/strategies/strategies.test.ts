import { describe, expect, test } from '@jest/globals';
import { Match } from '../../../../../src/model/core/Match.js';
import { Random } from '../../../../../src/model/core/Random.js';
import { HERO_NAMES } from '../../../../../src/model/hearthstone/names.js';
import { ExpertStrategy } from '../../../../../src/model/hearthstone/full/strategies/expert/ExpertStrategy.js';
import { RandomStrategy } from '../../../../../src/model/hearthstone/full/strategies/RandomStrategy.js';
import {
  attack,
  boar,
  boars,
  card,
  defender,
  endTurn,
  enemy,
  enemyHero,
  footman,
  hearthstone,
  leader,
  newGame,
  power,
  scene,
  wolfrider,
  yeti,
} from '../scene.js';
import { canWin, smallPosition } from './exhaustiveSearch.js';

const expert = hearthstone.get(ExpertStrategy);
const random = new RandomStrategy();

type Table = ReturnType<typeof scene>;

const decide = ({ game }: Table, seed = 1) => new Match(game, seed).consult(expert);

/** Lets the expert play the turn of seat 0. True if that won the game. */
function winsTurn({ game }: Table) {
  const match = new Match(game, 1);
  while (!match.isOver() && game.seatToAct() === 0) match.playWith(expert);
  return game.result()?.winner === 0;
}

describe('expert', () => {
  test('it wins this turn exactly when an exhaustive search says that it can', () => {
    const outcomes = Array.from({ length: 160 }, (_, seed) => {
      const table = smallPosition(Random.fromSeed(seed));
      return { seed, can: canWin(table.game), says: decide(table).reason, does: winsTurn(table) };
    });
    const isLethal = (says: unknown) => JSON.stringify(says).includes('lethal');
    expect(outcomes.filter(({ can, says, does }) => can !== does || can !== isLethal(says))).toEqual([]);
    expect(outcomes.filter(({ can }) => can).length).toBeGreaterThan(40);
    expect(outcomes.filter(({ can }) => !can).length).toBeGreaterThan(40);
  });

  test('it loses a minion to make room for the one that wins', () => {
    const mine = { hero: 'warrior', mana: 3, hand: ['wolfrider'], field: boars(7) } as const;
    expect(winsTurn(scene(mine, { health: 9, field: [yeti()] }, ['original']))).toBe(true);
  });

  test('it finds the way through two Taunts on a crowded field', () => {
    const field = [...boars(12), yeti(), yeti(), wolfrider()];
    expect(winsTurn(scene({ hero: 'warrior', field }, { health: 14, field: [defender(), footman()] }))).toBe(
      true,
    );
  });

  test('it does not take a lucky draw for a sure win', () => {
    const table = scene({ hand: ['shield-block'] }, { health: 3 });
    const reasons = Array.from({ length: 40 }, (_, seed) => decide(table, seed).reason);
    expect(reasons).not.toContainEqual(expect.objectContaining({ kind: 'lethal' }));
  });

  test('it takes a good trade before it hits the hero', () => {
    const table = scene({ mana: 0, field: [yeti()] }, { field: [leader(), boar()] });
    expect(decide(table)).toEqual({ move: attack(0, enemy(0)), reason: { kind: 'best-trade' } });
  });

  test('it keeps a spell until there is enough to hit', () => {
    const against = (count: number) =>
      scene({ hand: ['arcane-explosion'], hasUsedPower: true }, { field: boars(count) });
    expect(decide(against(1)).move).toEqual(endTurn);
    expect(decide(against(4)).move).toEqual(card('arcane-explosion'));
  });

  test('as the Warrior it spends a Whirlwind on three Boars early, and holds it for more late', () => {
    const against = (maxMana: number, count: number) =>
      decide(scene({ hero: 'warrior', mana: 1, maxMana, hand: ['whirlwind'] }, { field: boars(count) })).move;
    expect(against(1, 3)).toEqual(card('whirlwind'));
    expect(against(10, 3)).toEqual(endTurn);
    expect(against(10, 8)).toEqual(card('whirlwind'));
  });

  test('after turn 89 it gains no more armour, so that two Warriors end their game', () => {
    const at = (turn: number) => {
      const players = [0, 1].map(() => ({ hero: 'warrior', armour: 60 }) as const);
      return newGame(1, [], { scenario: { turn, players } });
    };
    expect(decide(at(89)).move).toEqual(power());
    expect(decide(at(90)).move).toEqual(endTurn);
    const match = new Match(at(90).game, 1);
    while (!match.isOver() && match.view().turn < 400) match.playWith(expert);
    expect(match.isOver()).toBe(true);
  });

  test('it chooses among the moves that a human has left it, even bad ones', () => {
    const { game } = scene({ field: [boar(), yeti()] }, { field: [yeti()] });
    expect(new Match(game, 1).consult(expert, [attack(0, enemy(0))]).move).toEqual(attack(0, enemy(0)));
  });

  test('it beats random in most games, over all nine pairings', () => {
    const pairings = HERO_NAMES.flatMap((first) => HERO_NAMES.map((second) => [first, second]));
    const winners = [...pairings, ...pairings].map((heroes, seed) => {
      const match = new Match(newGame(seed, [], { settings: { heroes, turnLimit: 89 } }).game, seed);
      while (!match.isOver()) match.playWith(match.game.seatToAct() === 0 ? expert : random);
      return match.game.result()?.winner;
    });
    expect(winners.filter((winner) => winner === 0).length).toBeGreaterThanOrEqual(15);
  });
});

test('random neither passes while it can do something, nor attacks with no attack', () => {
  const movesOf = ({ game }: Table) =>
    Array.from({ length: 20 }, (_, seed) => new Match(game, seed).consult(random).move);
  expect(movesOf(scene({ mana: 0, field: [defender(), boar()] }))).toEqual(
    Array(20).fill(attack(1, enemyHero)),
  );
  expect(movesOf(scene({ mana: 0, field: [defender()] }))).toEqual(Array(20).fill(endTurn));
});

test.each([expert, random])('a strategy picks its hero at random (%#)', (strategy) => {
  const moves = Array.from(
    { length: 30 },
    (_, seed) => new Match(newGame(seed).game, seed).consult(strategy).move,
  );
  expect(new Set(moves.map((move) => JSON.stringify(move))).size).toBe(3);
});
