import { readFileSync, writeFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import type { Browser, Page } from 'playwright-core';
import type { Snapshot } from '../../../src/model/pvz/Snapshot.js';
import { openBrowser } from '../../support/browser.js';
import { scratch, startBuilt } from '../../support/run.js';

let browser: Browser;
beforeAll(async () => (browser = await openBrowser()));
afterAll(() => browser.close());

/** Runs the command, opens its page, and fails on any error in it. */
async function visit(
  args: string[],
  play: (page: Page, stopCommand: () => Promise<unknown>) => Promise<void>,
) {
  const command = startBuilt([...args, '--no-open']);
  const page = await browser.newPage({ viewport: { width: 800, height: 480 } });
  const errors: string[] = [];
  const stopCommand = () => {
    command.child.kill('SIGINT');
    return command.ended;
  };
  page.setDefaultTimeout(60_000);
  page.on('pageerror', (error) => errors.push(error.message));
  try {
    await command.until((text) => text.includes('Ctrl-C'));
    await page.goto(/http:\S+/.exec(command.seen.text)?.[0] ?? '');
    await play(page, stopCommand);
    expect(errors).toEqual([]);
  } finally {
    await page.close();
    await stopCommand();
  }
}

function playWith(settings: object, file: string) {
  writeFileSync(scratch('settings.json'), JSON.stringify({ waves: 1, ...settings }));
  return ['play', 'pvz', '--seed', '1', '--config', scratch('settings.json'), '--save', scratch(file)];
}

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();
const sunIs = (page: Page, label: string, sun: number) =>
  page.getByLabel(label).getByText(String(sun), { exact: true }).waitFor();
const screenIs = (page: Page, screen: string) => page.locator(`[data-screen=${screen}]`).waitFor();
const saved = (file: string) =>
  (JSON.parse(readFileSync(scratch(file), 'utf8')) as { current: Snapshot }).current;

/** In this window a tile is 64 pixels wide, and the lawn of five rows starts at (128, 112). */
const clickTile = (page: Page, row: number, column: number) =>
  page.mouse.click(160 + 64 * column, 144 + 64 * row);

test('with the mouse: from the menus, through planting, saving and loading, to a victory', async () => {
  await visit(
    playWith({ startingSun: 500, skySunRate: 0, firstWaveDelay: 60 }, 'mouse.json'),
    async (page) => {
      await page.getByRole('button', { name: /^Jour/ }).click();
      await press(page, 'Au jardin !');
      await page.getByText('au moins une plante').waitFor();
      for (const name of ['Pisto-pois', 'Double pisto-pois', 'Nénuphar', 'Au jardin !'])
        await press(page, name);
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
      await press(page, 'Rejouer');
      await page.getByText('Choisissez vos plantes (0/6)').waitFor();
    },
  );
});

test('with the keyboard, in English: a game outlives its tab, is resumed, lost and replayed', async () => {
  const settings = { startingSun: 100, waves: 20, zombieSpeed: 500, firstWaveDelay: 60 };
  await visit([...playWith(settings, 'keys.json'), '--lang', 'en'], async (page) => {
    const type = async (...keys: string[]) => {
      for (const key of keys) await page.keyboard.press(key, { delay: 50 });
    };
    await screenIs(page, 'terrains');
    await type('Enter');
    await screenIs(page, 'plants');
    await type('Enter', ...Array<string>(5).fill('ArrowDown'), 'ArrowRight', 'Enter');
    await screenIs(page, 'garden');
    await type('1', 'ArrowRight', 'ArrowRight', 'ArrowUp', 'Enter');
    await sunIs(page, 'Sun', 0);
    while ((await page.getByLabel('Sun').textContent()) === '0') await type('Space');
    await page.reload();
    await screenIs(page, 'pause');
  });
  const { sun, plants } = saved('keys.json');
  expect(plants).toMatchObject([{ name: 'peashooter', row: 1, column: 1 }]);
  expect(sun).toBeGreaterThan(0);

  await visit(['resume', scratch('keys.json'), '--lang', 'en'], async (page) => {
    await screenIs(page, 'pause');
    await page.keyboard.press('Escape');
    await sunIs(page, 'Sun', sun);
    await press(page, '×20');
    await page.getByRole('heading', { name: 'A zombie got into your house' }).waitFor();
  });

  await visit(['replay', scratch('keys.json'), '--view', 'page', '--lang', 'en'], async (page) => {
    await press(page, '×20');
    await page.getByRole('heading', { name: 'A zombie got into your house' }).waitFor();
  });
});

test('the list of saves says when the command has been stopped', async () => {
  await visit(playWith({}, 'gone.json'), async (page, stopCommand) => {
    await screenIs(page, 'terrains');
    await stopCommand();
    await press(page, 'Charger une partie');
    expect(await page.getByText('ne répond plus').textContent()).toBe('La commande pookemon ne répond plus.');
  });
});
