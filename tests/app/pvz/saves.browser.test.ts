import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import type { Page } from 'playwright-core';
import {
  freeze,
  hide,
  openTab,
  reload,
  savedFiles,
  saving,
  serve,
  until,
} from '../../support/realtime/pages.js';
import { run, scratch } from '../../support/run.js';
import { playTo, playWith, press, QUIET, saved, screenIs, type } from './pageGestures.js';

test('a double click keeps one copy; once loaded it is the game of a reload, and once played that of resume', async () => {
  const { page, stop } = await serve(playWith(QUIET));
  await playTo(page, 1);
  await press(page, 'Pause');
  await page.getByRole('button', { name: 'Sauvegarder' }).dblclick();
  await page.getByText('Partie sauvegardée dans').waitFor();
  await press(page, 'Reprendre');
  await playTo(page, 2);
  await saving(page, () => hide(page));
  expect(savedFiles()).toHaveLength(2);

  await press(page, 'Charger une partie');
  await page.getByRole('button', { name: /sauvegarde$/ }).dblclick();
  await screenIs(page, 'pause');
  const isLoadedGame = async (tab: Page) => {
    await press(tab, 'Reprendre');
    expect(await tab.getByLabel('Soleil').textContent()).toBe('400');
  };
  await reload(page);
  expect(savedFiles()).toHaveLength(2);
  await saving(page, () => isLoadedGame(page));
  await stop();
  await isLoadedGame((await serve(['resume'])).page);
});

test("under a strategy the main menu waits, and a human's game that is loaded stays as it was", async () => {
  const human = await serve(playWith(QUIET));
  await playTo(human.page, 1);
  const { path } = await saving(human.page, () => hide(human.page));
  await human.stop();
  const before = readFileSync(path, 'utf8');

  const { page } = await serve(playWith({ ...QUIET, firstWaveDelay: 5 }, '--players', 'expert'));
  await press(page, '×20');
  await press(page, 'Menu principal');
  await screenIs(page, 'terrains');
  await page.reload();
  await page.waitForTimeout(1000); // The strategy would have chosen by now.
  await press(page, 'Charger une partie');
  expect(savedFiles()).toHaveLength(2);
  await page.getByRole('button', { name: /partie en cours$/ }).click();
  await screenIs(page, 'pause');
  await saving(page, () => press(page, 'Reprendre'));
  expect(readFileSync(path, 'utf8')).toEqual(before);
  expect(savedFiles().length).toBe(3);
});

test('the list of saves says when the command has been stopped', async () => {
  const { page, stop } = await serve(playWith({}));
  await screenIs(page, 'terrains');
  await stop();
  await press(page, 'Charger une partie');
  expect(await page.getByText('ne répond plus').textContent()).toBe('La commande pookemon ne répond plus.');
});

test("new games keep the command's settings, after a save made with others is loaded and reloaded", async () => {
  const other = await serve(playWith({ ...QUIET, plantSlots: 8 }));
  await press(other.page, 'Pisto-pois');
  await press(other.page, 'Au jardin !');
  await screenIs(other.page, 'garden');
  await saving(other.page, () => hide(other.page));
  await other.stop();

  const { page, address } = await serve(playWith({ ...QUIET, terrain: null }));
  await press(page, 'Charger une partie');
  await page.getByRole('button', { name: /partie en cours$/ }).click();
  await screenIs(page, 'pause');
  await page.reload();
  await saving(page, () => press(page, 'Reprendre'));
  await hide(page);
  for (const tab of [page, await openTab(address)]) {
    await press(tab, 'Menu principal');
    await tab.getByRole('button', { name: /^Jour/ }).click();
    expect(await tab.getByText('Choisissez vos plantes').textContent()).toContain('(0/6)');
  }
});

test('so do the next game and a new tab, once such a save has been played to its end', async () => {
  const other = await serve(playWith({ ...QUIET, plantSlots: 8, firstWaveDelay: 60 }));
  await playTo(other.page, 1);
  await other.stop();

  const { page, address } = await serve(playWith(QUIET));
  await press(page, 'Retour');
  await press(page, 'Charger une partie');
  await page.getByRole('button', { name: /partie en cours$/ }).click();
  for (const name of ['Reprendre', '×20', 'Rejouer']) await press(page, name);
  await until(() =>
    savedFiles().some((file) => readFileSync(scratch(file), 'utf8').includes('"finished": true')),
  );
  for (const tab of [page, await openTab(address)])
    expect(await tab.getByText('Choisissez vos plantes').textContent()).toContain('(0/6)');
});

test('a tab whose save is too large to be sent as it closes loses no move', async () => {
  const zombies = Array.from({ length: 400 }, (_, index) => ({ name: 'normal', row: index % 5, pace: 60 }));
  const position = { terrain: 'day', packets: ['wall-nut'], sun: 500, zombies };
  writeFileSync(scratch('crowd.json'), JSON.stringify({ position }));
  const { page } = await serve(
    playWith(QUIET, '--scenario', scratch('crowd.json'), '--save', scratch('game.json')),
  );
  await saving(page, () => hide(page));
  await press(page, 'Reprendre');
  await screenIs(page, 'garden');
  await freeze(page);
  await type(page, '1', 'Enter');
  await page.close({ runBeforeUnload: true });

  await until(() => saved('game.json').sun < 500);
  expect(JSON.stringify(saved('game.json')).length).toBeGreaterThan(65_536);
  expect(saved('game.json').plants).toMatchObject([{ name: 'wall-nut', row: 2, column: 0 }]);
  expect(await run(['replay', scratch('game.json')])).toMatchObject({ code: 0, error: '' });
});

describe('a game that has changed since it was listed', () => {
  async function listInSecondTab() {
    const { page: first, address } = await serve(playWith(QUIET, '--save', scratch('game.json')));
    await playTo(first, 1);
    await saving(first, () => hide(first));
    const second = await openTab(address);
    await press(second, 'Charger une partie');
    await screenIs(second, 'saves');
    return { first, second, entry: second.getByRole('button', { name: /partie en cours$/ }) };
  }

  test.each(['saved', 'not yet saved'])('is loaded as it is now, with play that is %s', async (state) => {
    const { first, second, entry } = await listInSecondTab();
    await press(first, 'Reprendre');
    await screenIs(first, 'garden');
    await freeze(first);
    await type(first, '2', 'ArrowUp', 'Enter');
    if (state === 'saved') await hide(first);
    await entry.click();
    await press(second, 'Reprendre');
    expect(await second.getByLabel('Soleil').textContent()).toBe('200');
    expect(saved('game.json').sun).toBe(200);
    expect(savedFiles()).toEqual([]);
  });

  test('is not brought back once its file is gone', async () => {
    const { second, entry } = await listInSecondTab();
    rmSync(scratch('game.json'));
    await entry.click();
    await second.getByText('ne peut plus être chargée').waitFor();
    expect(existsSync(scratch('game.json'))).toBe(false);
  });
});

test('a game that is loaded and not played writes nothing, and resume takes the one that was played last', async () => {
  const { page, stop } = await serve(playWith(QUIET));
  await playTo(page, 1);
  await press(page, 'Pause');
  await press(page, 'Sauvegarder');
  await page.getByText('Partie sauvegardée dans').waitFor();
  await press(page, 'Reprendre');
  await playTo(page, 2);
  await press(page, 'Pause');
  await press(page, 'Charger une partie');
  await page.getByRole('button', { name: /sauvegarde$/ }).click();
  await screenIs(page, 'pause');
  await reload(page);
  await stop();
  expect(savedFiles()).toHaveLength(2);

  const resumed = await serve(['resume']);
  await press(resumed.page, 'Reprendre');
  expect(await resumed.page.getByLabel('Soleil').textContent()).toBe('200');
});
