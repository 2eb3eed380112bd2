import { afterEach, describe, expect, test } from '@jest/globals';
import { once } from 'node:events';
import { existsSync, writeFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { shellLine } from '../../../../tools/commands/cli/shellLine.js';
import type { SimulationReport } from '../../../../tools/commands/games/lab/reports/SimulationReport.js';
import { run, runBuilt, scratch, startBuilt } from '../../../support/run.js';

const FIRST = 'decide({ moves }) { return { move: moves[0] }; }';
const FIRST_SEED = 3016118581;

function file(name: string, text: string | Buffer) {
  writeFileSync(scratch(name), text);
  return scratch(name);
}

const deciding = (body: string) =>
  file('mine.ts', `export default {\n decide({ view, moves }) {\n ${body}\n return { move: moves[0] }; } };`);
const inEnglish = (command: string, path: string, ...args: string[]) =>
  run([command, '--lang', 'en', '--deck-size', '3', '--players', `classic,${path}`, ...args]);

afterEach(() => {
  delete process.env.POOKEMON_DECISION_SECONDS;
});

describe('a strategy file', () => {
  test.each([
    ['a.ts', `export default class A { private n: number = 1; public ${FIRST} }`],
    ['a.ts', `export class Helper {}\nexport class A { ${FIRST} }`],
    ['a.ts', 'export class A { decide = ({ moves }) => ({ move: { ...moves[0] } }); }'],
    ['a.ts', 'export const DEPTH = 2; export class Mine { decide = ({ moves }) => ({ move: moves[0] }); }'],
    ['a.ts', 'export class A {} export class B { decide = ({ moves }) => ({ move: moves[0] }); }'],
    ['a.mjs', `export const limit = 3;\nexport const mine = { ${FIRST} };`],
    ['a.cjs', `const path = require('path');\nmodule.exports = class { ${FIRST} };`],
    ['a.js', `module.exports = { ${FIRST} };`],
    [
      'a.js',
      `#!/usr/bin/env node\nconst Math = 1, console = 2;\nexport default { x: [Math, console], ${FIRST} };`,
    ],
  ])('plays to the end: %s, %s', async (name, text) => {
    expect(await inEnglish('play', file(name, text))).toMatchObject({ code: 0, error: '' });
  });

  test.each(['utf8', 'utf16le', 'latin1'] as const)('and its neighbour are read in %s', async (encoding) => {
    const bom = encoding === 'latin1' ? '' : '\ufeff';
    file('why.ts', Buffer.from(`${bom}export const why: string = 'Déjà vu\\u001b[2J';\r\n`, encoding));
    const path = file(
      'mine.ts',
      `import { why } from './why.js'; export default { decide: ({ moves }) => ({ move: moves[0], reason: why }) };`,
    );
    expect((await inEnglish('play', path, '--explain')).flat).toContain('Déjà vu\ufffd[2J');
  });

  test.each([
    ['export default {\n decide( }', /mine\.ts, line 2, column 10: /],
    ["import './lost.js';", /line 1, column 8: Could not resolve "\.\/lost\.js"/],
    ['export const answer = 42;', /must export a class or an object with a method decide/],
    [`export class A { ${FIRST} }\nexport class B { ${FIRST} }`, /several strategies \(A, B\)/],
    [`export default { async ${FIRST} };`, /remove async/],
    ["\nthrow new Error('early');", /mine\.ts cannot be loaded.*mine\.ts:2: Error: early/],
    ['export default /(/;', /SyntaxError: Invalid regular expression/],
    ['for (;;);', /endless loop/],
  ])('is refused before anything is written: %s', async (text, cause) => {
    if (text.startsWith('for')) process.env.POOKEMON_DECISION_SECONDS = '0.05';
    const { code, error } = await inEnglish('simulate', file('mine.ts', text), '--events', scratch('events'));
    expect(error).toMatch(cause);
    expect(code).toBe(1);
    expect(existsSync(scratch('events'))).toBe(false);
  });

  test('that is missing is named', async () => {
    expect(await inEnglish('play', './nowhere.ts')).toMatchObject({
      code: 1,
      error: './nowhere.ts: no such file or folder.',
    });
  });

  test('gives the same results for any workers, even if it keeps a state and calls Math.random', async () => {
    const path = file(
      'mine.js',
      'let n = 0; export default { decide: ({ moves }) => ({ move: moves[(n++ + Math.floor(9 * Math.random())) % moves.length] }) };',
    );
    const reportWith = async (workers: string) => {
      const { text } = await inEnglish('simulate', path, '--games', '12', '--json', '--workers', workers);
      return { ...(JSON.parse(text) as SimulationReport), gamesPerSecond: 0 };
    };
    expect(await reportWith('2')).toEqual(await reportWith('1'));
  });

  test("imports Node's modules in every way, and knows where it stands", () => {
    const path = file(
      'mine.ts',
      `import assert, { equal } from 'node:assert'; import * as paths from 'path';
       assert(true); equal(paths.sep, paths.default.sep); require('assert')(true);
       console.log(JSON.stringify([import.meta.dirname, __dirname, import.meta.filename, __filename]));
       export default { ${FIRST} };`,
    );
    const { code, error } = runBuilt(['simulate', '--players', `${path},classic`, '--games', '1']);
    expect(error).toContain(JSON.stringify([scratch(), scratch(), path, path]));
    expect(code).toBe(0);
  });

  test('imports the package, and logs to standard error', () => {
    file(
      'mine.ts',
      `import { GameStrategy, Random } from 'pookemon';
       export default class implements GameStrategy<any> {
         decide({ moves, random }) { console.log('mine', random instanceof Random); return { move: moves[0] }; } }`,
    );
    const { text, error } = runBuilt(['simulate', '--players', 'mine.ts,classic', '--games', '1', '--json']);
    expect(JSON.parse(text)).toMatchObject({ games: 1, players: ['mine.ts', 'classic'] });
    expect(error).toMatch(/^(mine true\n)+$/);
  });
});

describe('a strategy that fails in a simulation is named, with the seed', () => {
  test.each([
    ['if (view.turn > 2) view.nothing.here;', /turn [34] .*mine\.ts:3: TypeError/],
    ['if (view.turn > 2) for (;;);', /turn [34] .*not answered after 1 s/],
    ['process.exit(3);', /process\.exit\(3\)/],
  ])('%s', async (body, cause) => {
    if (body.includes('for')) process.env.POOKEMON_DECISION_SECONDS = '1';
    const path = deciding(body);
    const { code, error, text } = await inEnglish('simulate', path, '--json');
    expect(code).toBe(1);
    expect(text).toBe('');
    expect(error).toMatch(cause);
    expect(error).toContain(`${path} (player 2) failed`);
    expect(error).toContain(
      `pookemon play pookemon --seed ${FIRST_SEED} --players ${shellLine([`classic,${path}`])} --deck-size 3`,
    );
  });
});

describe.each([
  ['simulate', ['--games', '1']],
  ['play', ['--seed', String(FIRST_SEED)]],
])('in %s', (command, options) => {
  const args = (path: string) => [command, '--lang', 'en', '--players', `classic,${path}`, ...options];

  test('an error of an async helper that nobody awaits is told as any other', () => {
    const path = deciding("if (view.turn > 2) (async () => { await null; throw new Error('oops'); })();");
    const { code, error } = runBuilt(args(path));
    expect(error).toMatch(/\(player 2\) failed in turn [34] .* seed 3016118581\.\n.*mine\.ts:3: Error: oops/);
    expect(code).toBe(1);
    expect(/^\s+at /m.test(error)).toBe(false);
  });

  test('a timer that the file leaves running does not keep the command alive', () => {
    const path = file('timer.js', `setInterval(() => {}, 1000); export default { ${FIRST} };`);
    expect(runBuilt(args(path))).toMatchObject({ code: 0, error: '' });
  });

  test('process.exit is told as a failure', () => {
    const { code, error } = runBuilt(args(deciding('process.exit(0);')));
    expect(code).toBe(1);
    expect(error).toEqual(expect.stringContaining('tried to end the program, with process.exit(0)'));
  });

  test('the wait for a slow reader of the log is not held against a strategy', async () => {
    process.env.POOKEMON_DECISION_SECONDS = '1';
    const { child, seen, ended } = startBuilt(args(deciding("console.log('x'.repeat(50_000));")));
    await once(child.stderr, 'data');
    child.stderr.pause();
    await setTimeout(2500);
    child.stderr.resume();
    expect(await ended).toBe(0);
    expect(seen.error.replace(/^x+\n/gm, '')).toBe('');
  });

  test('a loop that logs for ever is still stopped', () => {
    const path = deciding("for (;;) console.log('again');");
    const { code, error } = runBuilt(args(path), '', { POOKEMON_DECISION_SECONDS: '0.5' });
    expect(code).toBe(1);
    expect(error.slice(-1000)).toEqual(expect.stringMatching(/again\n[^]*endless loop/));
  });
});
