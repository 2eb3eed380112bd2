// The defence of step 3, at 1280 by 720, with the keyboard alone.
import { expect, test } from '@jest/globals';
import type { IndexEntry } from '../../../tools/show/site/IndexEntry.js';
import { visitSite } from './visitSite.js';

const { paths, page, faults, open, follow, here, tooSmall } = await visitSite('--step', '3');
const focused = () => page.locator(':focus').getAttribute('aria-label');
const spot = () => page.locator('svg a:focus').boundingBox();

test('every page has its text at 18 px, and that of its diagrams at 16 px after Z', async () => {
  for (const path of paths.filter((path) => /^(?!files\/[st]).*html$|\/Board\.ts/.test(path))) {
    await open(path);
    expect([path, await tooSmall()]).toEqual([path, []]);
  }
  expect(faults).toEqual([]);
}, 120_000);

test('a juror names a class: it is typed, shown and opened, and each Escape returns to the very spot', async () => {
  await open('turn.html');
  for (const key of ['ArrowRight', 'ArrowRight']) await page.keyboard.press(key);
  await page.keyboard.type('Board');
  await follow('Enter');
  expect(await focused()).toBe('Board');
  expect(await page.locator('svg a:focus').textContent()).toContain('-turnNumber');
  const found = await spot();
  expect(found?.y).toBeGreaterThanOrEqual(0);
  expect(found?.y).toBeLessThan(360);

  await page.keyboard.press('ArrowDown');
  const moved = await spot();
  expect(moved?.y).not.toBe(found?.y);
  await follow('Enter');
  expect(await page.locator('.lines > :target').textContent()).toContain('class Board');

  await follow('Escape');
  expect([await focused(), await spot()]).toEqual(['Board', moved]);
  await follow('Escape');
  expect([here(), await page.locator('.timeline [aria-current]').textContent()]).toEqual(['turn.html', '3']);
});

test('the search finds every type of the step, and brings its name in sight', async () => {
  await open('index.html');
  const entries = await page.evaluate<IndexEntry[]>('CLASSES');
  const files = paths.flatMap((path) => /^files\/src\/.*\/(\w+)\.ts/.exec(path)?.[1] ?? []);
  expect(files.filter((file) => !entries.some(({ name }) => name === file))).toEqual([]);
  for (const { name } of entries.filter(({ address }) => address.startsWith('uml/'))) {
    await page.keyboard.type(`/${name}`);
    await page.keyboard.press('Enter');
    const box = await page.locator(`.enlarged a[aria-label="${name}"]:focus`).boundingBox();
    expect([name, box && box.x >= 0 && box.x + box.width <= 1280 && box.y >= 0]).toEqual([name, true]);
    await page.waitForLoadState();
  }
}, 120_000);

test('the arrows choose among the names found, and a name that is unknown leads nowhere', async () => {
  await open('index.html');
  await page.keyboard.type('pikachu');
  await page.keyboard.press('Enter');
  await page.keyboard.press('Escape');
  expect([here(), await page.locator('dialog').isVisible()]).toEqual(['index.html', false]);
  await page.keyboard.type('game');
  await page.keyboard.press('ArrowDown');
  await follow('Enter');
  expect(await focused()).toBe('GameController');
});

test.each([
  ['Pokémon', 'Pokemon'],
  ['attack phase', 'AttackPhase'],
  ['gameModule', 'gameModule'],
])('"%s" finds %s', async (typed, name) => {
  await open('index.html');
  await page.keyboard.type(typed);
  expect(await page.locator('dialog a').first().textContent()).toBe(name);
});

test("the remote's key shows every line of a pattern's code before it leaves the page", async () => {
  const linesInSight = `[...document.querySelectorAll('.proof .lines > div')]
    .map((line) => line.getBoundingClientRect())
    .flatMap(({ top, bottom, height }, index) => (height > 0 && top >= 39 && bottom <= 721 ? [index] : []))`;
  for (const path of paths.filter((path) => path.startsWith('pattern-'))) {
    await open(path);
    const count = await page.locator('.proof .lines > div').count();
    const seen = new Set<number>();
    for (let presses = 0; presses < 5 && seen.size < count; presses++) {
      await page.keyboard.press('PageDown');
      for (const index of await page.evaluate<number[]>(linesInSight)) seen.add(index);
    }
    expect([here(), seen.size]).toEqual([path, count]);
  }
});
