import { describe, expect, test } from '@jest/globals';
import { Simulator } from '../../../../tools/commands/games/lab/counting/Simulator.js';
import type { GameStrategy } from '../../../../src/model/core/GameStrategy.js';
import { itemAt } from '../../../../src/model/core/lists.js';
import { Match } from '../../../../src/model/core/Match.js';
import { Colour } from '../../../../src/model/uno/cards/Colour.js';
import { Phase } from '../../../../src/model/uno/full/Phase.js';
import type { UnoTypes } from '../../../../src/model/uno/full/UnoTypes.js';
import { card, GREEN, pass, scene, UNO, uno, usualSettings } from './scene.js';

type Table = ReturnType<typeof scene>;

/** What a strategy decides in this position, under many seeds. */
function decisions(name: string, { game }: Table) {
  const strategy = uno.strategy(name) as GameStrategy<UnoTypes>;
  return Array.from({ length: 60 }, (_, seed) => new Match(game, seed).consult(strategy));
}

function choices(name: string, table: Table) {
  const moves = decisions(name, table).map(({ move }) =>
    move.kind === 'play'
      ? [move.card, move.colour, move.target].filter((part) => part !== null).join(' > ')
      : move.kind,
  );
  return [...new Set(moves)].sort();
}

describe("the assignment's four strategies", () => {
  const table = () => scene('red 5', ['blue 5, green 5, green 1, green 2, red 3, red 8, wild', 7]);

  test.each([
    ['same-symbol', ['green 5']],
    ['same-colour', ['red 8']],
    ['effects', ['wild > green']],
    ['any-card', ['blue 5', 'green 5', 'red 3', 'red 8', 'wild > green']],
  ])('%s plays %j', (name, expected) => {
    expect(choices(name, table())).toEqual(expected);
  });

  test.each(['same-symbol', 'effects'])('%s plays any card when it has none of its own kind', (name) => {
    expect(choices(name, scene('red 5', ['red 1, red 2, blue 3', 7]))).toEqual(['red 1', 'red 2']);
  });

  test.each([
    ['same-colour', 'same-colour'],
    ['same-symbol', 'any-card'],
    ['effects', 'any-card'],
  ])('with only numbers of the colour to play, %s gives %s as its reason', (name, tactic) => {
    const [decision] = decisions(name, scene('red 5', ['red 1, red 2, blue 3', 7]));
    expect(decision?.reason).toEqual({ kind: 'tactic', tactic });
  });

  test('effects bluffs', () => {
    expect(choices('effects', scene('red 5', ['red 1, red 2, +4', 7]))).toEqual(['+4 > red']);
  });
});

describe('adaptive', () => {
  const adapted = (table: Table) => decisions('adaptive', table)[0]?.reason;

  test('the computer changes strategy in mid-game, and says which and why', () => {
    const table = scene('red 5', ['blue 5, blue 9, blue 2, wild, red 1', 'blue 1, blue 3, green 1, green 2']);
    const turns = [[card('blue 1')], [card('blue 3')], []].map((reply) => {
      const { move, reason } = itemAt(decisions('adaptive', table), 0);
      table.play(move, ...reply);
      return [move.kind === 'play' && move.card, reason];
    });
    expect(turns).toEqual([
      ['blue 5', { kind: 'adapted', tactic: 'same-symbol', cause: 'better-colour' }],
      ['blue 9', { kind: 'adapted', tactic: 'same-colour', cause: 'calm' }],
      ['wild', { kind: 'adapted', tactic: 'effects', cause: 'threat' }],
    ]);
  });

  test('it falls back on any card', () => {
    expect(adapted(scene('red 5', ['red 1, red 2, red 3', 2]))).toEqual({
      kind: 'adapted',
      tactic: 'any-card',
      cause: 'threat',
    });
  });

  test('it sometimes challenges a large hand, and never a small one', () => {
    const [large, small] = ['+4, blue 1, blue 2, blue 3, blue 4', '+4, blue 1, blue 2'].map((hand) => {
      const table = scene('red 5', [hand, 3]);
      table.play(card('+4', GREEN));
      return choices('adaptive', table);
    });
    expect(large).toEqual(['challenge', 'draw']);
    expect(small).toEqual(['draw']);
  });
});

describe('random', () => {
  test('it plays any playable card and names any colour, but never bluffs', () => {
    expect(choices('random', scene('red 5', ['red 1, wild, +4, blue 1', 7]))).toEqual([
      'red 1',
      'wild > blue',
      'wild > green',
      'wild > red',
      'wild > yellow',
    ]);
  });

  test('it never challenges', () => {
    const table = scene('red 5', [20, 3], {
      phase: Phase.Answer,
      pending: { card: '+4', colour: Colour.Red },
    });
    expect(choices('random', table)).toEqual(['draw']);
  });
});

describe.each(uno.strategyNames)('%s', (name) => {
  test('it calls UNO, catches a forgotten call, and draws only when it must', () => {
    const table = scene('red 5', ['red 1, blue 2', 'green 3, green 4']);
    expect(decisions(name, table)[0]?.move).toEqual(card('red 1', UNO));
    table.play(card('red 1'));
    expect(choices(name, table)).toEqual(['catch']);
    table.play(pass);
    expect(choices(name, table)).toEqual(['draw']);
  });

  test('it always jumps in and always stacks, so being asked never gives a card of its away', () => {
    const table = scene(
      'red 5',
      ['red +2, red 1, red 2', 'blue +2, blue 1, blue 2', 'yellow 1', 'blue +2, green 1, green 2'],
      { rules: ['jump-in', 'stacking'] },
    );
    table.play(card('red +2'));
    expect(choices(name, table)).toEqual(['blue +2']);
    table.play(card('blue +2'));
    expect(choices(name, table)).toEqual(['blue +2']);
  });
});

describe('expert', () => {
  test('it keeps its wild cards for last', () => {
    expect(choices('expert', scene('red 5', ['wild, +4, blue 5, green 1', 7]))).toEqual(['blue 5']);
  });

  test('with two players, it chains the cards that give another turn', () => {
    expect(choices('expert', scene('red 5', ['red 9, red skip, blue 1', 7]))).toEqual(['red skip']);
  });

  test('it names a colour on which the next player has just drawn', () => {
    const players = [{ hand: ['wild', 'green 1', 'blue 1'] }, { drewOn: [Colour.Blue] }] as const;
    expect(choices('expert', scene('red 5', [], { players }))).toEqual(['wild > blue']);
  });

  test('it swaps with the smallest hand', () => {
    const table = scene('red 5', ['red 7, red 1, blue 1, blue 2, blue 3', 7, 1], { rules: ['seven-zero'] });
    expect(choices('expert', table)).toEqual(['red 7 > 2']);
  });

  test('it beats random in most two-player rounds', () => {
    const setup = { seed: 1, seats: 2, rules: ['one-round'], settings: usualSettings };
    const tally = uno.get(Simulator).run(setup, [uno.strategy('expert'), uno.strategy('random')], 200);
    expect(tally.wins[0]).toBeGreaterThan(115);
  });
});
