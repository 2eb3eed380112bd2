import { expect, test } from '@jest/globals';
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import type { SimulationReport } from '../../../../tools/commands/games/lab/reports/SimulationReport.js';
import { run, scratch, startBuilt } from '../../../support/run.js';

const withoutSpeed = (json: string) => ({ ...(JSON.parse(json) as SimulationReport), gamesPerSecond: 0 });
const simulate = async (...args: string[]) => withoutSpeed((await run(['simulate', '--json', ...args])).text);

test('the report and the events are the same for any number of workers', async () => {
  const one = scratch('1.jsonl');
  const three = scratch('3.jsonl');
  const report = await simulate('--games', '30', '--workers', '1', '--events', one);
  expect(await simulate('--games', '30', '--workers', '3', '--events', three)).toEqual(report);
  expect(readFileSync(three).equals(readFileSync(one))).toBe(true);
  expect(report.length?.histogram.reduce((sum, { games }) => sum + games, 0)).toBe(30);
});

test('the events are a heading, then for each game its seed, every event once, and its result', async () => {
  const path = scratch('new', 'events.jsonl');
  const report = await simulate('--games', '1', '--events', path);
  type Line = { event?: { kind: string; onlyFor?: number } };
  const lines = readFileSync(path, 'utf8')
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line) as Line);
  expect(lines[0]).toMatchObject({ format: 'pookemon-events', version: 1, game: 'pookemon', seed: 1 });
  expect(lines[1]).toEqual({ number: 1, seed: 3016118581 });
  expect(lines.at(-1)).toMatchObject({ number: 1, result: { measures: report.means } });
  const ofKind = (kind: string) => lines.filter(({ event }) => event?.kind === kind);
  expect(ofKind('attacked')).toHaveLength(report.means.attacks ?? NaN);
  expect(ofKind('cards-seen')).toHaveLength(ofKind('cards-drawn').length);
});

test('--events replaces a file of events, and no other', async () => {
  const path = scratch('events.jsonl');
  await simulate('--games', '2', '--events', path);
  await simulate('--games', '1', '--events', path);
  expect(readFileSync(path, 'utf8')).not.toContain('"number":2');

  writeFileSync(path, '{"my":"notes"}');
  const { code, error } = await run(['simulate', '--events', path]);
  expect(code).toBe(1);
  expect(readFileSync(path, 'utf8')).toBe('{"my":"notes"}');
  expect(error).toContain("n'est pas un fichier d'événements");
  expect((await run(['simulate', '--events', scratch()])).error).toContain('dossier');
});

test('the command of the report plays the very game whose seed it gives', async () => {
  const options = ['--games', '5', '--players', 'random,classic', '--deck-size', '4'];
  const { length } = await simulate(...options);
  const command = /pookemon (play .*)/.exec((await run(['simulate', ...options])).text)?.[1] ?? '';
  const save = scratch('save.json');
  await run([...command.replace('GRAINE', String(length?.longest.seed)).split(' '), '--save', save]);
  expect(JSON.parse(readFileSync(save, 'utf8'))).toMatchObject({
    finished: true,
    settings: { deckSize: 4 },
    current: { turn: length?.longest.value },
  });
});

test('Ctrl-C prints the games that were finished, as a shorter run would', async () => {
  const events = scratch('events.jsonl');
  const options = ['--json', '--deck-size', '3'];
  const { child, seen, ended } = startBuilt([
    'simulate',
    ...options,
    '--games',
    '999999999',
    '--events',
    events,
  ]);
  while ((statSync(events, { throwIfNoEntry: false })?.size ?? 0) < 1000) await setTimeout(10);
  child.kill('SIGINT');
  expect(await ended).toBe(130);
  const report = withoutSpeed(seen.text);
  expect(seen.error).toContain(`Interrompu après ${report.games} partie`);
  expect(await simulate(...options, '--games', String(report.games))).toEqual(report);
});

test.each([
  [['--workers', '0'], 'de 1 à 64'],
  [['--players', 'human,classic'], 'que des stratégies'],
])('%j is a wrong call', async (args, cause) => {
  const { code, error } = await run(['simulate', ...args]);
  expect(code).toBe(2);
  expect(error).toContain(cause);
});

test.each([
  ['play', true],
  ['simulate', false],
  ['tournament', false],
])('for an unknown player, %s offers a human: %s', async (command, isOffered) => {
  const { error } = await run([command, '--players', 'nobody,classic']);
  expect(error).toContain('expert');
  expect(error.includes('human')).toBe(isOffered);
});
