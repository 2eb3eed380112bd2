import { writeFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { run, scratch } from '../../support/run.js';

function config(settings: object) {
  writeFileSync(scratch('pvz.json'), JSON.stringify(settings));
  return ['--config', scratch('pvz.json')];
}

test('simulate plays the terrain and the settings that it is given', async () => {
  const { text } = await run([
    'simulate',
    'pvz',
    '--terrain',
    'Piscine',
    '--games',
    '2',
    '--json',
    ...config({ waves: 1, startingSun: 3000 }),
  ]);
  expect(JSON.parse(text)).toMatchObject({
    game: 'pvz',
    players: ['expert'],
    wins: [2],
    // A Flag, one of each of the roster's seven, and three in ambush.
    means: { waves: 1, kills: 11 },
  });
});

test('the terminal view logs arrivals, plantings and destructions, and its save replays to the same log', async () => {
  const save = scratch('pvz-save.json');
  const options = [
    '--view',
    'terminal',
    '--players',
    'expert',
    '--terrain',
    'day',
    '--seed',
    '1',
    '--save',
    save,
    '--lang',
    'en',
  ];
  const played = await run(['play', 'pvz', ...options, ...config({ waves: 1, startingSun: 2000 })]);
  expect(played.flat).toMatch(
    /is planted\..*Huge wave 1 of 1.*Flag Zombie \(row \d\) arrives\..*is destroyed\..*The garden has held\./,
  );
  const logOf = (text: string) => text.split('\n').filter((line) => line.includes('(row '));
  expect(logOf((await run(['replay', save, '--lang', 'en'])).text)).toEqual(logOf(played.text));
});

test('--explain tells a run of waits once', async () => {
  const options = ['--players', 'expert', '--terrain', 'day', '--seed', '1', '--explain', '--lang', 'en'];
  const { text } = await run(['play', 'pvz', ...options, ...config({ waves: 1 })]);
  const decisions = text.split('\n').filter((line) => line.includes('ExpertStrategy chooses'));
  expect(decisions).toContainEqual(expect.stringContaining('wait'));
  expect(decisions.filter((line, index) => line === decisions[index - 1])).toEqual([]);
});

test('--explain puts the moves and the reasons into French words', async () => {
  const options = ['--players', 'expert', '--terrain', 'day', '--seed', '1', '--explain', '--lang', 'fr'];
  const { flat } = await run(['play', 'pvz', ...options, ...config({ waves: 1 })]);
  expect(flat).toMatch(/choisit : planter Tournesol \(rangée \d, colonne 1\)\. Il faut plus de soleil\./);
});

test('a wrong terrain or setting is refused with the nearest right one', async () => {
  const terrain = await run(['simulate', 'pvz', '--terrain', 'piscin']);
  const setting = await run(['simulate', 'pvz', ...config({ zombieSped: 50 })]);
  expect(terrain.code).toBe(2);
  expect(terrain.error).toEqual(expect.stringContaining('Piscine'));
  expect(setting.code).toBe(1);
  expect(setting.error).toEqual(expect.stringContaining('zombieSpeed'));
});

test.each([
  ['fr', 'Lance-melon 300 soleils, 7,5 s.'],
  ['en', 'Melon-pult 300 sun, 7.5 s.'],
])('the rules list plants, zombies and settings in 80 columns (%s)', async (language, line) => {
  const { text, flat } = await run(['rules', 'pvz', '--lang', language]);
  for (const part of [line, 'Gargantua', 'zombieSpeed: 100', 'derniere-vague']) expect(flat).toContain(part);
  expect(text.split('\n').filter(({ length }) => length > 80)).toEqual([]);
});

test('the rules list the controls of the page', async () => {
  expect((await run(['rules', 'pvz'])).flat).toMatch(/Commandes Clic .* S Prendre la pelle\./);
});
