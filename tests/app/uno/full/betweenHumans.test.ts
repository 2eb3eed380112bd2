import { describe, expect, test } from '@jest/globals';
import { writeFileSync } from 'node:fs';
import { run, scratch } from '../../../support/run.js';

/** Player 1 is to play on a red 5. */
function play(hands: string[], lines: string[], rules = 'one-round') {
  const players = hands.map((hand) => ({ hand: hand.split(', ') }));
  const position = { players, discardPile: ['red 5'], drawPile: ['red 9'] };
  writeFileSync(scratch('table.json'), JSON.stringify({ seed: 1, position }));
  const humans = hands.map(() => 'human').join();
  const args = ['--scenario', scratch('table.json'), '--players', humans, '--rules', rules, '--lang', 'en'];
  return run(['uno', ...args], lines);
}

const OTHER = 'blue 1, blue 2, blue 3';

test.each(['=2', '-1', 'r=2', '#1'])('"%s" is refused: a sign is not dropped', async (line) => {
  const { flat } = await play(['red 1, red 2, red 6, red +2', OTHER], [line]);
  expect(flat.includes('✗')).toBe(true);
  expect(flat.includes('Player 1 plays red')).toBe(false);
});

test.each(['+3', '+5', '+1', '3-', '2=', '4?', '²', '(3)', '3+'])(
  '"%s" is no place in the hand',
  async (line) => {
    const { flat } = await play(['red 1, red 2, red 3, red 4, red 6', OTHER], [line]);
    expect(flat).toContain('✗');
    expect(flat).not.toContain('Pass the keyboard to Player 2');
  },
);

test.each(['+2', '+4', 'skip', 'green'])('"%s" with none in hand gets the same answer', async (card) => {
  expect((await play(['red 1, red 2, red 6', OTHER], [card])).flat).toContain(`✗ You have no ${card}.`);
});

test('a draw cannot be taken back once the card is seen', async () => {
  const { flat } = await play(['blue 7, blue 8', OTHER], ['draw', 'undo']);
  expect(flat).toMatch(/red 9.*✗ Between humans, a move that has shown a hidden card cannot be taken back/);
});

describe('with jump-in', () => {
  const table = (third: string, lines: string[]) =>
    play(['red 1, red 2, red 6', OTHER, `${third}, green 7, green 8`], ['r1', ...lines], 'jump-in');

  test('the screen is the same whether or not a player holds the twin and keeps quiet', async () => {
    const holding = await table('red 1', ['']);
    const lacking = await table('green 1', ['']);
    expect(holding.text).toBe(lacking.text);
    expect(holding.flat).toMatch(/Card played: red 1\. Who jumps in\?.*Pass the keyboard to Player 2\./);
  });

  test('the holder jumps in by their number, and nobody else can', async () => {
    const { flat } = await table('red 1', ['2', '3', 'yes']);
    expect(flat).toMatch(/It takes the very same card.*Pass the keyboard to Player 3\..*Card played: red 1/);
  });

  test('a game that is left at that question asks it again', async () => {
    await table('red 1', ['quit']);
    const { flat } = await run(['resume', '--lang', 'en']);
    expect(flat.includes('Who jumps in?')).toBe(true);
    expect(flat.includes('Player 3')).toBe(false);
  });

  test('empty lines end the game', async () => {
    const lines = Array<string>(400).fill('');
    expect((await play(['red 1, red 2', OTHER, 'red 1, red 2'], lines, 'jump-in,one-round')).flat).toContain(
      'won!',
    );
  });
});

describe('with stacking', () => {
  const table = (second: string, lines: string[], rules = 'stacking') =>
    play(['red +2, +4, blue 4, blue 6', `${second}, green 7, green 8`, OTHER], lines, rules);

  test.each([
    ['a +2', 'blue +2', ['+2', ''], 'stacking'],
    ['a +2 that nobody jumps in on', 'blue +2', ['+2', '', ''], 'stacking,jump-in'],
  ])(
    'after %s, the screen does not tell whether its victim could have stacked',
    async (_, card, lines, rules) => {
      const holding = await table(card, lines, rules);
      const lacking = await table('green 1', lines, rules);
      expect(holding.text).toBe(lacking.text);
      expect(holding.flat).toMatch(/Player 2, type 2 to stack on it.*Pass the keyboard to Player 3\./);
    },
  );

  test('nor after a +4 that cannot be challenged', async () => {
    const after = (third: string) =>
      play(
        ['+4, blue 4, blue 6', '+4, green 7, green 8', `${third}, blue 2, blue 3`, OTHER],
        ['+4 red', '+4 red', ''],
        'stacking',
      );
    const holding = await after('+4');
    const lacking = await after('green 1');
    // The cards that are drawn differ, but are never shown.
    expect(holding.text).toBe(lacking.text);
    expect(holding.flat).toMatch(/Player 3, type 3 to stack on it.*Pass the keyboard to Player 4\./);
    expect(holding.flat).not.toContain('Player 2, type 2');
  });

  test('a holder stacks by their number', async () => {
    const { flat } = await table('blue +2', ['+2', '2', '+2']);
    expect(flat).toMatch(/Pass the keyboard to Player 2\..*Card played: blue \+2\. Player 3, type 3/);
  });

  test('a player who holds no answer cannot', async () => {
    const { flat } = await table('green 1', ['+2', '2']);
    expect(flat).toContain('it takes a card with the same symbol');
    expect(flat).not.toContain('Pass the keyboard to Player 2');
  });

  test('a game that is left at that question does not hand the keyboard over when it is resumed', async () => {
    await table('blue +2', ['+2', 'quit']);
    const { flat } = await run(['resume', '--lang', 'en']);
    expect(flat).toContain('Player 2, type 2');
    expect(flat).not.toContain('Pass the keyboard');
  });
});
