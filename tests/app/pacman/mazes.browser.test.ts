import { writeFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import type { Page } from 'playwright-core';
import { serve } from '../../support/realtime/pages.js';
import { scratch } from '../../support/run.js';

async function openMaze(rows: readonly string[]) {
  writeFileSync(scratch('maze.txt'), rows.join('\n'));
  const { page } = await serve(['play', 'pacman', '--ghosts', 'none', '--maze', scratch('maze.txt')]);
  await page.keyboard.press('Enter');
  await page.locator('.stage:not([data-screen=title])').waitFor();
  return page;
}

/** How many pixels have the walls' blue, in a part of the canvas given in shares of its size. */
const bluePixels = (page: Page, part = { x: 0, y: 0, width: 1, height: 1 }) =>
  page.locator('canvas').evaluate((canvas: HTMLCanvasElement, { x, y, width, height }) => {
    const pen = canvas.getContext('2d');
    const image = pen?.getImageData(
      x * canvas.width,
      y * canvas.height,
      width * canvas.width,
      height * canvas.height,
    );
    const pixels = image?.data ?? new Uint8ClampedArray();
    return pixels.filter((blue, at) => at % 4 === 2 && blue > 200 && (pixels[at - 1] ?? 0) < 100).length;
  }, part);

test.each([
  ['a tall maze', ['#########', ...Array<string>(56).fill('#.......#'), '#_______#', '#########']],
  [
    'a maze with thin walls and a house',
    [
      '#########',
      '#.......#',
      '#.##=##.#',
      '#.#hhh#.#',
      '#.#####.#',
      ...Array<string>(30).fill('#.##.##.#'),
      '#_______#',
      '#########',
    ],
  ],
])('the banner of a pause hides no wall of %s', async (_, rows) => {
  const page = await openMaze(rows);
  await page.locator('[data-screen=playing]').waitFor();
  const whole = await bluePixels(page);
  await page.keyboard.press('p');
  await page.getByRole('img', { name: 'Pause' }).waitFor();
  expect(whole).toBeGreaterThan(0);
  // Pac-Man has moved, and may shade a pixel or two.
  expect(whole - (await bluePixels(page))).toBeLessThan(10);
});

test('walls that touch at a corner are two blocks, with no line between them', async () => {
  const page = await openMaze(['########', '#......#', '#.#....#', '#..#...#', '#...P..#', '########']);
  const size = await page
    .locator('canvas')
    .evaluate((canvas: HTMLCanvasElement) => canvas.height / canvas.width);
  const tile = { width: 1 / 8, height: 1 / 8 / size };
  const around = (reach: number) => ({
    x: (3 - reach) * tile.width,
    y: 3 / 36 + (3 - reach) * tile.height,
    width: 2 * reach * tile.width,
    height: 2 * reach * tile.height,
  });
  expect(await bluePixels(page, around(0.5))).toBeGreaterThan(0);
  expect(await bluePixels(page, around(0.1))).toBe(0);
});

test('a small maze fills the window, and a wall of one tile is a block', async () => {
  const maze = ['#######', '#.....#', '#.#.#.#', '#..P..#', '#######'];
  writeFileSync(scratch('maze.txt'), maze.join('\n'));
  const { page } = await serve(['play', 'pacman', '--maze', scratch('maze.txt')]);
  await page.keyboard.press('Enter');
  await page.locator('[data-screen=intro]').waitFor();
  const isBlue = await page.locator('canvas').evaluate((canvas: HTMLCanvasElement) => {
    const tile = canvas.width / 7;
    const x = 2.5 * tile;
    const y = (canvas.height * 3) / 36 + 2.5 * tile;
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

test('in the classic maze, the corridors are wide enough for the banner to stand under the house', async () => {
  const { page } = await serve(['play', 'pacman', '--ghosts', 'none']);
  await page.keyboard.press('Enter');
  await page.keyboard.press('p');
  await page.getByRole('img', { name: 'Pause' }).waitFor();
  const hasCyan = await page.locator('canvas').evaluate((canvas: HTMLCanvasElement) => {
    const row = canvas.height / 36;
    const image = canvas.getContext('2d')?.getImageData(0, 20 * row, canvas.width, row);
    return new Uint32Array(image?.data.buffer ?? new ArrayBuffer(0)).includes(0xffffff00);
  });
  expect(hasCyan).toBe(true);
});
