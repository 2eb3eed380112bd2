import { afterEach, expect, test } from '@jest/globals';
import { readFileSync, writeFileSync } from 'node:fs';
import { shellLine } from '../../../../tools/commands/cli/shellLine.js';
import { run, scratch } from '../../../support/run.js';

afterEach(() => {
  delete process.env.POOKEMON_DECISION_SECONDS;
});

test.each([
  ["throw new Error('\\u001b[2Joops');", 'mine.js:2: Error: \ufffd[2Joops'],
  ["throw 'a text';", "threw an error: 'a text'"],
  ['const dive = () => dive() + 1; dive();', 'RangeError'],
  ['view.ally(0).attack = 999;', 'view.imagine(random)'],
  ['view.enemy(0).hurt(10);', 'view.imagine(random)'],
  ['return;', 'must return { move, reason }, and returned: undefined'],
  ["return Promise.reject(new Error('later'));", 'and returned: Promise'],
  ['return moves[0];', "and returned: { kind: 'attack'"],
  ['return { move: moves[99] };', 'not among the legal ones: undefined'],
  ['moves[0].target = 7; return { move: moves[0] };', 'not among the legal ones'],
  ['for (;;);', 'not answered after 0.5 s'],
])('in play, "%s" is reported with the seed, and the game is saved', async (body, cause) => {
  if (body.startsWith('for')) process.env.POOKEMON_DECISION_SECONDS = '0.5';
  const path = scratch('mine.js');
  const save = scratch('save.json');
  const decide = `decide({ view, moves }) { if (view.turn < 3) return { move: moves[0] };\n${body} }`;
  writeFileSync(path, `export default { ${decide} };`);
  const options = ['--lang', 'en', '--seed', '7', '--save', save];
  const { code, error } = await run(['play', '--players', `${path},classic`, ...options]);
  expect(code).toBe(1);
  expect(error).toMatch(/mine\.js \(player 1\) failed in turn [34] of the game of seed 7\./);
  expect(error).toContain(cause);
  expect(readFileSync(save, 'utf8')).toMatch(/"turn": ?[34]/);

  expect((await run(['resume', save, '--lang', 'en'])).error).toContain('A save never loads code');
  expect((await run(['resume', save, '--players', 'classic,classic'])).code).toBe(0);
});

test('a failure gives the command that resumes the game, or says that it could not be saved', async () => {
  const path = scratch('mine.js');
  writeFileSync(path, 'export default { decide() { throw 1; } };');
  const play = (save: string) => run(['--lang', 'en', '--players', `${path},classic`, '--save', save]);
  expect((await play(scratch('save.json'))).error).toContain(
    `pookemon resume --players ${shellLine([`${path},classic`])}`,
  );
  const { error } = await play(`${path}/save.json`);
  expect(error.includes('could not be saved')).toBe(true);
  expect(error.includes('pookemon resume')).toBe(false);
});
