import { writeFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import type { Page } from 'playwright-core';
import { serve } from '../../support/realtime/pages.js';
import { scratch } from '../../support/run.js';
import { playTo, playWith, press, QUIET, screenIs, type } from './pageGestures.js';

/** A key that is held sends itself again. Each time gets a frame, as on a real keyboard. */
async function hold(page: Page, key: string) {
  for (let repeat = 0; repeat < 4; repeat++) {
    await page.keyboard.down(key);
    await page.evaluate(() => new Promise(requestAnimationFrame));
  }
  await page.keyboard.up(key);
}

const screenOf = (page: Page) => page.locator('.menus').getAttribute('data-screen');

test.each(['p', 'Escape'])('a held %s pauses once', async (key) => {
  const { page } = await serve(playWith(QUIET));
  await playTo(page, 1);
  await hold(page, key);
  expect(await screenOf(page)).toBe('pause');
});

test('a held Enter, S or M acts once', async () => {
  const { page } = await serve(playWith(QUIET));
  await screenIs(page, 'plants');
  await hold(page, 'Enter');
  expect(await page.getByText('Choisissez vos plantes').textContent()).toContain('(1/6)');
  await press(page, 'Au jardin !');
  await screenIs(page, 'garden');
  await hold(page, 's');
  await hold(page, 'm');
  expect(await page.getByRole('button', { name: 'Pelle' }).getAttribute('aria-pressed')).toBe('true');
  expect(await page.getByRole('button', { name: 'Son' }).getAttribute('aria-pressed')).toBe('false');
});

test.each([0, 3, 7])(
  'Down from column %i of the packets leads to the button that begins, and stays',
  async (column) => {
    const { page } = await serve(playWith(QUIET));
    await screenIs(page, 'plants');
    await type(page, ...Array<string>(column).fill('ArrowRight'), ...Array<string>(5).fill('ArrowDown'));
    expect(await page.locator('button:focus').textContent()).toBe('Au jardin !');
    await type(page, 'ArrowDown');
    expect(await page.locator('button:focus').textContent()).toBe('Au jardin !');
  },
);

test('Space, which collects suns, does not leave the ending', async () => {
  const position = {
    terrain: 'day',
    packets: ['peashooter'],
    mowers: [],
    zombies: [{ name: 'normal', row: 0, x: -1 }],
  };
  writeFileSync(scratch('lost.json'), JSON.stringify({ position }));
  const { page } = await serve(playWith(QUIET, '--scenario', scratch('lost.json')));
  await page.locator('button:focus', { hasText: 'Rejouer' }).waitFor();
  await type(page, 'Space');
  await page.evaluate(() => new Promise(requestAnimationFrame));
  expect(await screenOf(page)).toBe('defeat');
});

test.each(['.bank', '.clock'])(
  "a right click on %s puts the tool down, without the browser's menu",
  async (part) => {
    const { page } = await serve(playWith(QUIET));
    await playTo(page, 1);
    await press(page, 'Pelle');
    await page.getByRole('button', { name: 'Pelle', pressed: true }).waitFor();
    const prevented = await page.evaluateHandle(() => {
      const seen: boolean[] = [];
      addEventListener('contextmenu', (event) => seen.push(event.defaultPrevented));
      return seen;
    });
    await page.locator(part).click({ button: 'right' });
    expect(await prevented.jsonValue()).toEqual([true]);
    await page.getByRole('button', { name: 'Pelle', pressed: false }).waitFor();
  },
);
