import { expect, test } from '@jest/globals';
import type { Page } from 'playwright-core';
import { fileOf, stepPage } from '../../support/realtime/stepPage.js';

/** How many of the canvas's pixels have that colour, and the mean x of those, in the maze's pixels. */
function find(page: Page, colour: number[]) {
  return page.evaluate((wanted) => {
    const canvas = document.querySelector('canvas') as HTMLCanvasElement;
    const { data } = (canvas.getContext('2d') as CanvasRenderingContext2D).getImageData(
      0,
      0,
      canvas.width,
      canvas.height,
    );
    const xs = [];
    for (let at = 0; at < data.length; at += 4)
      if (wanted.every((value, index) => data[at + index] === value)) xs.push((at / 4) % canvas.width);
    return { count: xs.length, x: xs.reduce((sum, x) => sum + x, 0) / xs.length / 4 };
  }, colour);
}

const YELLOW = [255, 255, 0];
const GHOSTS = [
  [255, 0, 0],
  [0, 255, 255],
  [255, 184, 81],
];

test.each([
  [1, '', 0],
  [2, 'Score 70', 1],
  [3, 'Score 70 · Niveau 1 · Vies en réserve 2', 3],
  [4, 'Score 70 · Niveau 1 · Vies en réserve 2', 3],
])('step %i: an arrow sends Pac-Man to the wall, and Space pauses', async (step, figures, ghosts) => {
  const page = await stepPage('pacman', step);
  expect((await find(page, YELLOW)).x).toBeCloseTo(115, -1);
  await page.keyboard.press('ArrowLeft');
  await page.clock.runFor(1500);
  await page.keyboard.press('Space');
  expect((await find(page, YELLOW)).x).toBeCloseTo(54, -1);
  expect(await page.textContent('header')).toBe(figures);
  expect(await page.textContent('p')).toContain('Pause');
  const found = await Promise.all(GHOSTS.map((colour) => find(page, colour)));
  expect(found.filter(({ count }) => count > 0)).toHaveLength(ghosts);
});

test('a broken maze is named, and a sound one is played to the end of its level', async () => {
  const page = await stepPage('pacman', 4);
  await page.setInputFiles('input', fileOf('#####\n#.<b>\n#####'));
  await page.getByText('Rangée 2 : « < » (case 3)').waitFor();
  await page.setInputFiles('input', fileOf('\uFEFF#####\r\n#..P#\r\n#####\r\n'));
  await page.getByText('Prêt !').waitFor();
  await page.keyboard.press('Space');
  await page.clock.runFor(1000);
  expect(await page.textContent('p')).toContain('Niveau gagné');
});
