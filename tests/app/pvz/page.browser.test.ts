import { existsSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import type { Page } from 'playwright-core';
import type { Snapshot } from '../../../src/model/pvz/full/Snapshot.js';
import { describePageContract } from '../../support/realtime/pageContract.js';
import { pressAt, serve } from '../../support/realtime/pages.js';
import { scratch } from '../../support/run.js';
import { playTo, playWith, press, QUIET, saved, screenIs, sunIs, type } from './pageGestures.js';

/** In this window a tile is 64 pixels wide, and the lawn of five rows starts at (128, 112). */
const clickTile = (page: Page, row: number, column: number) =>
  page.mouse.click(160 + 64 * column, 144 + 64 * row);

describePageContract<Snapshot>({
  args: () => playWith(QUIET),
  figures: { 1: 400, 2: 200 },
  figureOf: ({ sun }) => sun,
  playTo,
  figureOn: async (page) => Number(await page.getByLabel('Soleil').textContent()),
  isPaused: (page) => screenIs(page, 'pause'),
  browse: (page) => press(page, 'Pisto-pois'),
});

test('with the mouse: from the menus, through planting, saving and loading, to a victory', async () => {
  const { page } = await serve(
    playWith({ ...QUIET, terrain: null, firstWaveDelay: 60 }, '--save', scratch('mouse.json')),
  );
  await page.getByRole('button', { name: /^Jour/ }).click();
  await press(page, 'Au jardin !');
  await page.getByText('au moins une plante').waitFor();
  for (const name of ['Pisto-pois', 'Double pisto-pois', 'Nénuphar', 'Au jardin !']) await press(page, name);
  // By the end of the banner, the camera is back from the street.
  await page.getByText('À vos plantoirs').waitFor();
  await page.getByText('À vos plantoirs').waitFor({ state: 'hidden' });

  await press(page, 'Nénuphar');
  await clickTile(page, 1, 2);
  await page.getByRole('alert').getByText(/eau/).waitFor();
  await press(page, 'Pisto-pois');
  await clickTile(page, 1, 2);
  await sunIs(page, 'Soleil', 400);
  await press(page, 'Pause');
  await press(page, 'Sauvegarder');
  await page.getByText('Partie sauvegardée dans').waitFor();
  expect(saved('mouse.json').plants).toMatchObject([{ name: 'peashooter', row: 1, column: 2 }]);

  await press(page, 'Reprendre');
  await press(page, 'Double pisto-pois');
  await clickTile(page, 3, 0);
  await sunIs(page, 'Soleil', 200);
  await press(page, 'Pause');
  await press(page, 'Menu principal');
  await press(page, 'Charger une partie');
  await page.getByRole('button', { name: /sauvegarde$/ }).click();
  await press(page, 'Reprendre');
  await sunIs(page, 'Soleil', 400);

  await press(page, '×20');
  await page.getByRole('heading', { name: 'Le jardin est sauvé !' }).waitFor();
  await page.locator('button:focus', { hasText: 'Rejouer' }).waitFor();
  await page.keyboard.press('Enter');
  await press(page, 'Pisto-pois');
  await page.reload();
  await page.getByText('Choisissez vos plantes (1/6)').waitFor();
});

test('with the keyboard, in English: a game outlives its tab, is resumed, lost and replayed', async () => {
  const settings = { startingSun: 100, waves: 20, zombieSpeed: 500, firstWaveDelay: 60 };
  const { page } = await serve(playWith(settings, '--save', scratch('keys.json'), '--lang', 'en'));
  await screenIs(page, 'terrains');
  await type(page, 'Enter');
  await screenIs(page, 'plants');
  await type(page, 'Enter', ...Array<string>(5).fill('ArrowDown'), 'ArrowRight', 'Enter');
  await screenIs(page, 'garden');
  await type(page, '1', 'ArrowRight', 'ArrowUp', 'Enter');
  await sunIs(page, 'Sun', 0);
  while ((await page.getByLabel('Sun').textContent()) === '0') await type(page, 'Space');
  await page.goto('about:blank');
  while (!existsSync(scratch('keys.json')) || saved('keys.json').sun === 0) await page.waitForTimeout(50);
  const { sun, plants } = saved('keys.json');
  expect(plants).toMatchObject([{ name: 'peashooter', row: 1, column: 1 }]);

  const lose = async (tab: Page) => {
    await press(tab, '×20');
    await tab.getByRole('heading', { name: 'A zombie got into your house' }).waitFor();
  };
  const resumed = await serve(['resume', scratch('keys.json'), '--lang', 'en']);
  await screenIs(resumed.page, 'pause');
  await resumed.page.keyboard.press('Escape');
  await sunIs(resumed.page, 'Sun', sun);
  await lose(resumed.page);
  await resumed.page.close();
  await lose((await serve(['replay', scratch('keys.json'), '--view', 'page', '--lang', 'en'])).page);
});

test('on an AZERTY keyboard "-" slows the game, and the other keys of its row take packets', async () => {
  const { page } = await serve(playWith(QUIET));
  await playTo(page, 1);
  await pressAt(page, 'Digit6', '-');
  await pressAt(page, 'Digit2', 'é');
  await page.getByRole('button', { name: 'Double pisto-pois', pressed: true }).waitFor();
  expect(await page.locator('.clock [aria-pressed=true]').allTextContents()).toEqual(['×0,3', 'Son']);
});
