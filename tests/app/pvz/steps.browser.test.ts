import { expect, test } from '@jest/globals';
import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { fileOf, stepPage } from '../../support/realtime/stepPage.js';

const press = (page: Page, name: string | RegExp) => page.getByRole('button', { name }).click();

async function open(page: Page, button: string, text: string) {
  const chooser = page.waitForEvent('filechooser');
  await press(page, button);
  await (await chooser).setFiles(fileOf(text));
}

/** The canvas shows 11.5 tiles across, from 1.5 left of the lawn and 0.4 above it. */
async function clickTile(page: Page, row: number, column: number) {
  const unit = ((await page.locator('canvas').boundingBox())?.width ?? 0) / 11.5;
  await page.click('canvas', { position: { x: (column + 2) * unit, y: (row + 0.9) * unit } });
}

test('a game is set, played, saved, loaded and ended with the mouse', async () => {
  const page = await stepPage('pvz', 1);
  await open(page, 'Réglages', '{ "waves": 0 }');
  await page.getByText('Réglages refusés, à « waves »').waitFor();
  await open(
    page,
    'Réglages',
    '\uFEFF{ "waves": 1, "startingSun": 900, "plantSlots": 2, "skySunRate": 0, "zombieSpeed": 300 }',
  );
  await page.getByText('(2 au plus)').waitFor();
  await press(page, /^Pisto-gel/);
  await press(page, 'Commencer');
  await press(page, /^Pisto-gel/);
  await clickTile(page, 3, 1);
  await page.getByText('Pisto-gel prend racine, rangée 4.').waitFor();

  const download = page.waitForEvent('download');
  await press(page, 'Sauvegarder');
  const save = readFileSync(await (await download).path(), 'utf8');
  await press(page, 'Nouvelle partie');
  await page.getByText('Pisto-gel prend racine').waitFor({ state: 'hidden' });
  await open(page, 'Charger', save.slice(0, 99));
  await page.getByText("Sauvegarde refusée : ce n'est pas du JSON").waitFor();
  await open(page, 'Charger', save);
  await page.getByText('Soleil 725').waitFor();

  await press(page, 'Pause');
  await press(page, 'Accélérer');
  for (let frame = 0; frame < 100; frame++) await page.clock.fastForward(250);
  expect(await page.textContent('h1')).toMatch(/Victoire|Défaite/);
});
