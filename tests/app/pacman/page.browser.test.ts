import { expect, test } from '@jest/globals';
import { copyFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import type { Page } from 'playwright-core';
import { packagePath } from '../../../src/storage/core/packageRoot.js';
import type { Snapshot } from '../../../src/model/pacman/Snapshot.js';
import { describePageContract } from '../../support/realtime/pageContract.js';
import { hide, openTab, pressAt, readSave, saving, serve } from '../../support/realtime/pages.js';
import { run, scratch } from '../../support/run.js';

const NO_GHOSTS = ['play', 'pacman', '--ghosts', 'none'];

const shows = (page: Page, text: string) => page.locator(`.stage[aria-label*="${text}"]`).waitFor();
const saved = () => readSave(scratch('game.json')).current as Snapshot;
const highScore = async (page: Page) =>
  Number(/high-score=(\d+)/.exec(await page.evaluate(() => document.cookie))?.[1] ?? 0);

/** Each stage ends against a wall. */
async function playTo(page: Page, stage: number) {
  await page.keyboard.down(stage === 1 ? 'Enter' : 's');
  await shows(page, `Score ${stage === 1 ? 70 : 100},`);
  await page.keyboard.up(stage === 1 ? 'Enter' : 's');
}

describePageContract<Snapshot>({
  args: () => NO_GHOSTS,
  figures: { 1: 70, 2: 100 },
  figureOf: ({ score }) => score,
  playTo,
  figureOn: async (page) =>
    Number(/Score (\d+)/.exec((await page.getByRole('img').getAttribute('aria-label')) ?? '')?.[1]),
  isPaused: (page) => shows(page, 'Pause'),
  browse: async (page) => {
    for (const key of 'lbn') await page.keyboard.press(key);
  },
});

test('a game is played on an AZERTY keyboard, paused, reloaded, rewound and replayed', async () => {
  const { page } = await serve([...NO_GHOSTS, '--save', scratch('game.json')]);
  await playTo(page, 1);
  await playTo(page, 2);
  await pressAt(page, 'KeyA', 'q');
  await shows(page, 'Score 150,');
  await pressAt(page, 'Semicolon', 'm');
  await page.getByRole('button', { name: 'Son', pressed: false }).waitFor();
  await saving(page, () => page.keyboard.press('p'));

  await saving(page, () => page.reload());
  await page.keyboard.press('l');
  const paused = Number(await page.locator('dd.frame').textContent());
  await shows(page, 'Score 150, Niveau 1, Vies 2. Pause');
  await saving(page, () => page.keyboard.press('b'));
  await page.locator('dd.frame', { hasText: String(paused - 60) }).waitFor();
  expect(saved().frames).toBe(paused - 60);
  expect(await run(['replay', scratch('game.json')])).toMatchObject({ code: 0, error: '' });
});

test('a tab that scores less does not lower the high score of another, which a reload goes on raising', async () => {
  const { page, address } = await serve(NO_GHOSTS);
  const other = await openTab(address);
  await playTo(page, 1);
  await page.reload();
  await page.keyboard.press('p');
  await playTo(page, 2);
  await hide(page);
  await playTo(other, 1);
  expect(await highScore(other)).toBe(100);
});

test('points scored in learn mode make no high score, though it is switched off and the game resumed', async () => {
  const { page, stop } = await serve(NO_GHOSTS);
  await page.keyboard.press('l');
  await playTo(page, 1);
  await page.keyboard.press('l');
  await saving(page, () => hide(page));
  await stop();
  const resumed = await serve(['resume']);
  await resumed.page.keyboard.press('p');
  await playTo(resumed.page, 2);
  expect(await highScore(resumed.page)).toBe(0);
});

test('nor do those of a strategy whose game a human takes over', async () => {
  const expert = await serve([...NO_GHOSTS, '--players', 'expert']);
  await shows(expert.page, 'Score 1');
  await saving(expert.page, () => hide(expert.page));
  await expert.stop();
  const { page } = await serve(['resume', '--players', 'human']);
  await shows(page, 'Pause');
  await saving(page, () => page.keyboard.press('p'));
  expect(await highScore(page)).toBe(0);
});

test('a small maze fills the window, and a wall of one tile is a block', async () => {
  const maze = ['#######', '#.....#', '#.#.#.#', '#..P..#', '#######'];
  writeFileSync(scratch('maze.txt'), maze.join('\n'));
  const { page } = await serve(['play', 'pacman', '--maze', scratch('maze.txt')]);
  await page.keyboard.press('Enter');
  await page.locator('[data-screen=intro]').waitFor();
  const isBlue = await page.locator('canvas').evaluate((canvas: HTMLCanvasElement) => {
    const tile = canvas.width / 7;
    const [x, y] = [2.5 * tile, (canvas.height * 3) / 36 + 2.5 * tile];
    const pen = canvas.getContext('2d');
    // From the middle of the block: its inside, its top, its right side, and the corridor.
    return [
      [0, 0],
      [0, -0.35],
      [0.35, 0],
      [0.6, 0],
    ].map(
      ([right = 0, down = 0]) => pen?.getImageData(x + right * tile, y + down * tile, 1, 1).data[2] === 255,
    );
  });
  expect(isBlue).toEqual([false, true, true, false]);
});

test("with no server, the script alone plays from a file, in the page's language", async () => {
  copyFileSync(packagePath('dist/pages/pacman.js'), scratch('pacman.js'));
  writeFileSync(
    scratch('index.html'),
    '<!doctype html><html lang="en"><div id="game"></div><script src="pacman.js"></script>',
  );
  const page = await openTab(pathToFileURL(scratch('index.html')).href);
  await page.keyboard.press('Enter');
  await shows(page, 'Ready!');
  await shows(page, 'Score 70, Level 1');
  const hasYellow = await page.locator('canvas').evaluate((canvas: HTMLCanvasElement) => {
    const pixels =
      canvas.getContext('2d')?.getImageData(0, 0, canvas.width, canvas.height).data ??
      new Uint8ClampedArray();
    return new Uint32Array(pixels.buffer).includes(0xff00ffff);
  });
  expect([hasYellow, await page.getByRole('alert').count()]).toEqual([true, 0]);
});
