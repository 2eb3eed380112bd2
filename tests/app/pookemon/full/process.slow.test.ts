import { afterEach, expect, jest, test } from '@jest/globals';
import { spawnSync } from 'node:child_process';
import { closeSync, existsSync, openSync, readdirSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { Random } from '../../../../src/model/core/Random.js';
import { Disk } from '../../../../src/storage/core/Disk.js';
import { FILE_MESSAGES } from '../../../../src/storage/core/FileMessages.js';
import { EventFile } from '../../../../tools/commands/games/lab/workers/EventFile.js';
import { run, runBuilt, scratch, startBuilt } from '../../../support/run.js';
import { BUILT } from '../../../support/spawnBuilt.js';
import { readSave, write } from './files.js';

const prompts = (text: string) => text.split('] > ').length - 1;

afterEach(() => {
  jest.restoreAllMocks();
});

test('empty lines alone play a whole game, the same each time, without colour in a pipe', () => {
  const [first, second] = [1, 2].map(() => runBuilt(['--seed', '1'], '\n'.repeat(5000)));
  expect(first).toMatchObject({ code: 0, error: '' });
  expect(first?.text).toMatch(/Vous avez (gagné|perdu).* \d+ Pokémon\./);
  expect(first?.text).not.toContain('\u001b');
  expect(second).toEqual(first);
});

test('the end of input leaves cleanly, after CRLF lines, a huge one, and a last one with no line end', () => {
  const { code, text, error } = runBuilt(
    ['--seed', '1', '--save', 'game.json'],
    `1\r\n${'x'.repeat(5_000_000)}\r\n1`,
  );
  expect(code).toBe(0);
  expect(error).toBe('');
  expect(text).toContain('Ligne trop longue');
  expect(text).toContain('Partie sauvegardée');
  expect(readSave(scratch('game.json')).moves.filter(({ seat }) => seat === 0)).toHaveLength(2);
});

test('quitter leaves even though the pipe stays open', async () => {
  const { child, ended } = startBuilt([]);
  child.stdin.write('quitter\n');
  expect(await ended).toBe(0);
});

test.each(['SIGINT', 'SIGTERM', 'SIGHUP'] as const)(
  '%s saves, says how to resume, and exits with 130',
  async (signal) => {
    const { child, seen, ended, until } = startBuilt(['--seed', '1']);
    child.stdin.write('\n'.repeat(60));
    await until((text) => prompts(text) >= 3);
    child.kill(signal);
    expect(await ended).toBe(130);
    expect(seen.error).toBe('');
    expect(seen.text).toContain('pookemon resume');
  },
);

test('a closed output pipe ends the program quietly, with the game saved', async () => {
  const { child, seen, ended, until } = startBuilt(['--seed', '1', '--save', 'game.json']);
  await until((text) => prompts(text) === 1);
  child.stdout.destroy();
  child.stdin.write('\n'.repeat(20));
  expect(await ended).toBe(0);
  expect(seen.error).toBe('');
  expect((await run(['resume', scratch('game.json')])).code).toBe(0);
});

test('after kill -9 at any moment the save opens, and lacks at most the move in progress', async () => {
  const random = Random.fromSeed(9);
  for (let round = 0; round < 5; round++) {
    const path = scratch(`${round}.json`);
    const { child, seen, ended, until } = startBuilt([
      '--seed',
      String(round),
      '--deck-size',
      '75',
      '--save',
      path,
    ]);
    child.stdin.write('\n'.repeat(300));
    const wanted = random.between(1, 15);
    await until((text) => prompts(text) >= wanted);
    await setTimeout(random.between(0, 20));
    child.kill('SIGKILL');
    await ended;
    expect(existsSync(path)).toBe(true);
    // Each prompt but the last was answered, so its move must be in the save.
    expect(readSave(path).moves.filter(({ seat }) => seat === 0).length).toBeGreaterThanOrEqual(
      prompts(seen.text) - 1,
    );
    expect(await run(['resume', path])).toMatchObject({ code: 0, error: '' });
  }
  runBuilt(['--save', 'next.json']);
  expect(readdirSync(scratch()).filter((name) => name.endsWith('.tmp'))).toEqual([]);
});

test.each([['play'], ['simulate --json --games 1']])(
  '%s tells of an output that cannot be written',
  (call) => {
    const readOnly = openSync(write('out', ''), 'r');
    const { status, stderr } = spawnSync(process.execPath, [BUILT, ...call.split(' ')], {
      stdio: ['ignore', readOnly, 'pipe'],
      env: process.env,
    });
    closeSync(readOnly);
    expect(status).toBe(1);
    expect(String(stderr)).toEqual(expect.stringMatching(/^stdout : .*\n$/));
  },
);

test('a reader of the events that leaves early is no failure', async () => {
  const disk = new Disk(FILE_MESSAGES.fr);
  jest.spyOn(EventFile.prototype, 'write').mockImplementation(() => {
    disk.attempt('events', () => {
      throw Object.assign(new Error('broken pipe'), { code: 'EPIPE' });
    });
  });
  expect(await run(['simulate', '--events', scratch('events')])).toMatchObject({ code: 0, error: '' });
});
