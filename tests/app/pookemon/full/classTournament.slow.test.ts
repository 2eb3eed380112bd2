import { afterEach, expect, test } from '@jest/globals';
import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { TournamentReport } from '../../../../tools/commands/games/lab/reports/TournamentReport.js';
import { run, runBuilt, scratch } from '../../../support/run.js';
import { write } from './files.js';

const FIRST_SEED = 3016118581;

/** A strategy that first does something, in which `isUnlucky` holds in about one game out of three. */
const student = (body = '') => `let unlucky; export default { decide({ view, moves, random }) {
  const isUnlucky = (unlucky ??= random.between(1, 3) === 1); ${body}
  return { move: moves[0] }; } };`;

function folderOf(files: Record<string, string>) {
  mkdirSync(scratch('class'), { recursive: true });
  for (const [name, text] of Object.entries(files)) write(join('class', name), text);
  return scratch('class');
}

const tournament = (...args: string[]) => run(['tournament', '--lang', 'en', '--deck-size', '3', ...args]);

async function reportOf(...args: string[]) {
  const { code, text, error } = await tournament('--json', '--forfeit', ...args);
  expect(code).toBe(0);
  expect(error).toBe('');
  return { ...(JSON.parse(text) as TournamentReport), gamesPerSecond: 0 };
}

afterEach(() => {
  delete process.env.POOKEMON_DECISION_SECONDS;
});

test('a folder stands for its scripts, beside any other player', () => {
  const others = { '._a.js': '\0', 'a.test.ts': '', 'a.d.ts': '', 'notes.txt': '' };
  folderOf({ 'b.ts': student(), 'a.js': student(), ...others });
  const { text } = runBuilt(['tournament', '--players', 'class,classic', '--games', '1', '--json']);
  expect(JSON.parse(text)).toMatchObject({
    players: [join('class', 'a.js'), join('class', 'b.ts'), 'classic'],
  });
});

test("so do the words of a shell's *.js", async () => {
  const players = ['a.js', 'b.js', 'c.js'].map((name) => write(name, student()));
  expect(await reportOf('--players', ...players, 'pookemon', '--games', '1')).toMatchObject({ players });
});

test('a folder with no script is named', async () => {
  expect(await tournament('--players', folderOf({}))).toMatchObject({
    code: 1,
    error: expect.stringContaining('holds no .js or .ts file'),
  });
});

test('without --forfeit, a failure stops the tournament', async () => {
  const folder = folderOf({ 'a.js': student(), 'b.js': student('throw 1;') });
  expect(await tournament('--players', folder)).toMatchObject({ code: 1, text: '' });
});

test('a failure costs the games in which it happens and no other, however it comes and whoever plays them', async () => {
  process.env.POOKEMON_DECISION_SECONDS = '0.5';
  const outcome = async (body: string, workers: string) => {
    const players = `${write('mine.js', student(`if (isUnlucky) ${body}`))},random`;
    const args = ['--players', players, '--games', '12', '--workers', workers, '--events', scratch('events')];
    const { standings, forfeits = [] } = await reportOf(...args);
    const events = readFileSync(scratch('events'), 'utf8');
    return { standings, events, lost: forfeits.map(({ games, seed, isOut }) => ({ games, seed, isOut })) };
  };
  const thrown = await outcome('throw 1;', '1');
  const finished = thrown.events.split('"result"').length - 1;
  expect(finished > 0).toBe(true);
  expect(finished < 12).toBe(true);
  expect(thrown.lost).toMatchObject([{ games: 12 - finished, isOut: false }]);
  expect(thrown.standings.map(({ games }) => games)).toEqual([12, 12]);
  expect(await outcome('process.exit(0);', '2')).toEqual(thrown);
  expect(await outcome('Promise.reject(1);', '1')).toEqual(thrown);
  expect(await outcome('for (;;);', '2')).toEqual(thrown);
});

test('the table gives the cause, and the command that shows the game', async () => {
  const folder = folderOf({ 'a.js': student(), 'b.js': student('view.nothing.here;'), 'c.ts': 'export {' });
  const { code, flat } = await tournament('--players', folder, '--forfeit', '--games', '4');
  expect(code).toBe(0);
  expect(flat).toMatch(/1\. \S*a\.js 8 100\.0%.* 2\. \S*b\.js 4 50\.0%.* 3\. \S*c\.ts 0 /);
  expect(flat).toMatch(/c\.ts forfeits 8 games \(out of the tournament\)\. \S*c\.ts, line 1/);
  expect(flat).toMatch(
    /b\.js forfeits 4 games\..*b\.js:2: TypeError.* pookemon play pookemon --seed 3016118581/,
  );
});

test('a strategy that always stalls is out after ten games, and does not hold up the rest', async () => {
  process.env.POOKEMON_DECISION_SECONDS = '0.1';
  const players = `${write('loop.js', student('for (;;);'))},classic,random`;
  const { games, standings, forfeits } = await reportOf(
    '--players',
    players,
    '--games',
    '200',
    '--workers',
    '1',
  );
  expect(games).toBe(600);
  expect(standings[2]?.wins).toBe(0);
  expect(forfeits).toMatchObject([{ games: 400, isOut: true, seed: FIRST_SEED }]);
});
