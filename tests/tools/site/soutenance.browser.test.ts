import { beforeAll, describe, expect, test } from '@jest/globals';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { GAMES } from '../../../src/app/catalogue.js';
import { itemAt } from '../../../src/model/core/lists.js';
import { deadLinks } from './deadLinks.js';
import { visitSite } from './visitSite.js';

const { root, paths, page, faults, open, follow, here, tooSmall, illegible } = await visitSite();
const overflow = (side: 'Width' | 'Height') =>
  page.evaluate(`document.documentElement.scroll${side} - document.documentElement.client${side}`);
const { name: game } = itemAt(GAMES, 0);
const slides = paths.filter((path) => /^(?!\w+\/(files\/[^r]|uml\/)).*(?<!play)\.html$/.test(path));

test('no link is dead', () => {
  expect(deadLinks(new Map(paths.map((path) => [path, readFileSync(join(root, path), 'utf8')])))).toEqual([]);
});

test('every diagram is a picture, and none is given as text', () => {
  expect(paths.filter((path) => /\/files\/.*\.puml/.test(path))).toEqual([]);
  const pages = paths.filter((path) => path.includes('/uml/'));
  expect(pages).toContain(`${game}/uml/classes.html`);
  expect(pages.filter((path) => !readFileSync(join(root, path), 'utf8').includes('</text>'))).toEqual([]);
});

test.each([...slides, `${game}/uml/classes.html`])(
  'at 1280 by 720, %s opens offline, fits the width, has its text at 18 px, and that of its diagrams at 16 px after Z',
  async (path) => {
    await open(path);
    expect([await overflow('Width'), await tooSmall(), faults]).toEqual([0, [], []]);
  },
);

test.each(slides)('at 1280 by 720, the diagrams of %s are at 14 px without a key', async (path) => {
  await open(path);
  if (path.endsWith('turn.html')) await page.keyboard.press('End'); // The deal has no state to show.
  expect(await illegible()).toEqual([]);
});

describe.each([
  [1280, 720],
  [1920, 1080],
])('on a projector of %i by %i', (width, height) => {
  beforeAll(() => page.setViewportSize({ width, height }));

  test('each overview is wholly in sight', async () => {
    for (const path of paths.filter((path) => path.endsWith('/architecture.html'))) {
      await open(path);
      const frame = await page.locator('figure').boundingBox();
      expect((frame?.y ?? NaN) + (frame?.height ?? NaN)).toBeLessThanOrEqual(height);
    }
  });

  test('the arrow keys step through each recorded turn, whose board, lit state and lit line are wholly in sight', async () => {
    for (const path of paths.filter((path) => path.endsWith('/turn.html'))) {
      await open(path);
      const titles = await page.locator('[data-step] h1').allTextContents();
      for (const [index, title] of titles.entries()) {
        if (index > 0) await page.keyboard.press('ArrowRight');
        expect(await page.locator('h1:visible').textContent()).toBe(title);
        const step = page.locator('[data-step]:visible');
        expect(await step.locator('.entity[data-lit]').count()).toBe(await step.locator('figure').count());
        const [board, room] = [
          await step.locator('pre').boundingBox(),
          await step.locator('.board').boundingBox(),
        ];
        expect(board?.height).toBeLessThanOrEqual((room?.height ?? 0) + 1);
        for (const line of (await step.locator('.lit').all()).slice(0, 1)) {
          const [lit, pane] = [await line.boundingBox(), await step.locator('.lines').boundingBox()];
          expect(lit?.y).toBeGreaterThanOrEqual(pane?.y ?? NaN);
          expect((lit?.y ?? NaN) + (lit?.height ?? 0)).toBeLessThanOrEqual(
            (pane?.y ?? NaN) + (pane?.height ?? 0),
          );
        }
      }
      expect(await overflow('Height')).toBe(0);
      await page.reload();
      await page.keyboard.press('ArrowLeft');
      expect(await page.locator('h1:visible').textContent()).toBe(titles.at(-2));
    }
  });
});

test.each(GAMES.map(({ name }) => name))(
  "a remote's two keys lead through all the defence of %s, and back",
  async (name) => {
    await open(`${name}/index.html`);
    const seen = [here()];
    while (!here().endsWith('questions.html')) {
      await page.keyboard.press('End');
      await page.evaluate('scrollTo(0, document.body.scrollHeight)');
      await follow('PageDown');
      seen.push(here());
    }
    expect(seen.toSorted()).toEqual(
      paths.filter((path) => new RegExp(`^${name}/(?!code)[^/]*html$`).test(path)).sort(),
    );
    await page.keyboard.press('PageDown');
    expect(await page.locator('details[open]').count()).toBe(1);
    await page.keyboard.press('PageUp');
    await follow('PageUp');
    expect([here(), await page.locator('.proof').isVisible()]).toEqual([seen.at(-2), true]);
  },
);

test.each(['pookemon', 'hearthstone', 'uno'])("from the pages of %s, Board is that game's", async (name) => {
  await open(`${name}/architecture.html`);
  await page.keyboard.type('Board');
  await follow('Enter');
  expect(await page.locator('svg a:focus').getAttribute('data-type')).toContain(`/${name}/`);
});

test('a name that starts with Z is searched, and enlarges nothing', async () => {
  await open('pvz/architecture.html');
  await page.keyboard.type('Zombie');
  expect(await page.locator('dialog a').first().textContent()).toBe('Zombie');
  expect(await page.locator('.enlarged').count()).toBe(0);
});

test('Z gives a diagram the whole screen, and Escape takes it back', async () => {
  await open(`${game}/pattern-mvc.html`);
  const width = async () => (await page.locator('figure').boundingBox())?.width;
  const usual = await width();
  await page.keyboard.press('z');
  expect(await width()).toBe(page.viewportSize()?.width);
  await page.keyboard.press('Escape');
  expect(await width()).toBe(usual);
});
