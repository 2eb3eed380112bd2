import { expect, test } from '@jest/globals';
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import nim from '../../../examples/nim/index.js';
import { loadGame } from '../../../index.js';
import { packagePath } from '../../../src/storage/core/packageRoot.js';
import { shellLine } from '../../../tools/commands/cli/shellLine.js';
import { runBuilt, scratch } from '../../support/run.js';

/** Nim, in the test's folder, where nothing is installed. */
function copyNim(file = 'index.ts', from = '', to = '') {
  cpSync(packagePath('examples/nim'), scratch('nim'), { recursive: true });
  const text = readFileSync(scratch('nim', file), 'utf8');
  expect(text).toContain(from);
  writeFileSync(scratch('nim', file), text.replace(from, to));
}

const command = (line: string, input = '') => runBuilt([...line.split(' '), '--lang', 'en'], input);

test('a game is played by its path, broken off, resumed and replayed', () => {
  copyNim();
  writeFileSync(scratch('start.json'), '{ "position": { "rows": [1, 3, 5, 6], "turn": 1, "firstSeat": 0 } }');
  const begun = command('./nim --scenario start.json', 'a 2\nb 1 2\nb 1\nquit\n');
  expect(begun.text).toMatch(/Matches in that row: 1\.[^]*"2" is one word too many[^]*You → B 1/);
  expect(begun.text).toContain('pookemon resume --game ./nim');
  expect(command('resume')).toMatchObject({
    code: 1,
    error: expect.stringContaining('give its path with --game'),
  });
  const ended = command('resume --game ./nim', '\n'.repeat(10));
  expect(ended.text).toMatch(/You won!\n.*pookemon replay --game \.\/nim/);
  expect(command('replay --game nim/index.ts')).toMatchObject({
    code: 0,
    text: expect.stringContaining('→ B 1'),
  });
});

test('threads simulate it as the API does, and a strategy file can take a seat', async () => {
  copyNim();
  writeFileSync(
    scratch('mine.js'),
    'export default { decide: ({ moves, random }) => ({ move: random.pick(moves) }) };',
  );
  const { wins, means } = (await loadGame(nim)).simulate(['expert', 'random'], 60);
  const { text } = command('simulate ./nim --players expert,./mine.js --games 60 --workers 2 --json');
  expect(JSON.parse(text)).toMatchObject({ game: 'nim', wins, means });
});

test.each([
  ['index.ts', 'export default nim', 'export { nim }', /exports no game/],
  ['index.ts', "name: 'nim'", "name: '../nim'", /key "name" must give a short name/],
  ['index.ts', 'min: 2', 'min: 3', /key "seats"/],
  ['index.ts', 'seats:', 'settings: { rules: 1 }, seats:', /key "settings"/],
  ['index.ts', 'new NimExpert()', 'NimExpert', /key "strategies"/],
  ['index.ts', 'const LONGEST_ROW = 7;', 'const = 7;', /index\.ts, line \d+/],
  ['index.ts', 'random.between(0, 1)', 'Math.round(Math.random())', /index\.ts:\d+.*\n.*Random\.fromSeed/],
  ['NimGame.ts', 'rows.with(', 'rows.wiht(', /at nim\/NimGame\.ts:\d+, in the game of seed \d+:\nTypeError/],
])('a mistake in %s, "%s" made "%s", is named without a stack trace', (file, from, to, message) => {
  copyNim(file, from, to);
  const { code, error } = command('simulate ./nim --games 2');
  expect(code).toBe(1);
  expect(error).toEqual(expect.stringMatching(message));
  expect(error).not.toMatch(/^\s+at /m);
});

test('a path that leads to no game says why', () => {
  mkdirSync(scratch('empty'));
  expect(command('play ./empty').error).toContain('neither index.ts nor index.js');
  expect(command('play ./missing').error).toMatch(/^\.\/missing: /);
});

test('a game with no variant says so', () => {
  copyNim();
  expect(command('play ./nim --rules misere')).toMatchObject({
    code: 2,
    error: expect.stringContaining('has none'),
  });
});

test('a game that never ends stops a simulation, and is named by its seed', () => {
  copyNim('NimGame.ts', 'left - move.count', 'left');
  const { code, error } = command('simulate ./nim --players random,random');
  expect(error).toMatch(
    /seed 3016118581 had not ended after 500,000 moves[^]*play \.\/nim --seed 3016118581/,
  );
  expect(code).toBe(1);
});

test('after a strategy fails, the advice names the game', () => {
  copyNim();
  writeFileSync(scratch('mine.js'), 'export default { decide() { throw 1; } };');
  expect(command('./nim --players ./mine.js,random').error).toContain(
    `pookemon resume --game ./nim --players ${shellLine(['./mine.js,random'])}`,
  );
});

test('--explain names a class with its digits, and a plain object as its player', () => {
  copyNim('index.ts', 'new NimExpert()', 'new (class Depth3 extends NimExpert {})()');
  const { text } = command('./nim --seed 1 --players expert,random --explain');
  expect(new Set(text.match(/\w+(?= chooses)/g))).toEqual(new Set(['Depth3', 'random']));
});
