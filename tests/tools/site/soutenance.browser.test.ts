import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, renameSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { GAMES } from '../../../src/app/catalogue.js';
import { packagePath } from '../../../src/storage/core/packageRoot.js';
import { itemAt } from '../../../src/model/core/lists.js';
import { scratchFolder } from '../scratchFolder.js';
import { deadLinks } from './deadLinks.js';
import { openBrowser } from '../../support/browser.js';

// Built from outside the project, then moved, as to a USB stick.
const folder = scratchFolder();
execFileSync(process.execPath, [packagePath('dist/pookemon.js'), 'soutenance'], {
  cwd: folder,
  stdio: 'pipe',
});
const root = join(folder, 'clé USB #1');
renameSync(join(folder, 'soutenance'), root);
const paths = readdirSync(root, { recursive: true, encoding: 'utf8' })
  .filter((path) => statSync(join(root, path)).isFile())
  .map((path) => path.replaceAll('\\', '/'));

const browser = await openBrowser();
const page = await browser.newPage({ offline: true });
const faults: string[] = [];
page.on('pageerror', (error) => faults.push(error.message));
page.on('requestfailed', (request) => faults.push(request.url()));
afterAll(() => browser.close());

const open = (path: string) => page.goto(pathToFileURL(join(root, path)).href);
const overflow = (side: 'Width' | 'Height') =>
  page.evaluate(`document.documentElement.scroll${side} - document.documentElement.client${side}`);
const { name: game } = itemAt(GAMES, 0);

test('no link is dead', () => {
  expect(deadLinks(new Map(paths.map((path) => [path, readFileSync(join(root, path), 'utf8')])))).toEqual([]);
});

describe.each([
  [1280, 720],
  [1920, 1080],
])('on a projector of %i by %i', (width, height) => {
  beforeAll(() => page.setViewportSize({ width, height }));

  test('every page of every game opens offline, and fits the width', async () => {
    for (const path of paths.filter((path) => /^(?!files\/[^r]|uml\/).*(?<!play)\.html$/.test(path))) {
      await open(path);
      expect([path, await overflow('Width')]).toEqual([path, 0]);
    }
    expect(faults).toEqual([]);
  });

  test('each overview is wholly in sight, in letters of at least a sixtieth of the height', async () => {
    for (const path of paths.filter((path) => path.endsWith('/architecture.html'))) {
      await open(path);
      const frame = await page.locator('figure').boundingBox();
      expect((frame?.y ?? NaN) + (frame?.height ?? NaN)).toBeLessThanOrEqual(height);
      const name = await page.locator('.entity text').first().boundingBox();
      expect(name?.height).toBeGreaterThanOrEqual(height / 60);
    }
  });

  test('the arrow keys step through each recorded turn, whose board and lit state are wholly in sight', async () => {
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
      }
      expect(await overflow('Height')).toBe(0);
      await page.reload();
      await page.keyboard.press('ArrowLeft');
      expect(await page.locator('h1:visible').textContent()).toBe(titles.at(-2));
    }
  });
});

test('the right arrow alone leads from the home page, through every pattern, to the questions', async () => {
  await open('index.html');
  const seen: string[] = [];
  while (!page.url().endsWith('questions.html')) {
    await page.keyboard.press('End');
    await Promise.all([page.waitForEvent('load'), page.keyboard.press('ArrowRight')]);
    seen.push(new URL(page.url()).pathname.split('/').slice(-2).join('/'));
  }
  expect(seen.sort()).toEqual(
    paths.filter((path) => new RegExp(`^${game}/(?!play).*html$`).test(path)).sort(),
  );
});

test('a class of a diagram opens its code beside it, by mouse or keyboard, and then its file', async () => {
  await open(`${game}/pattern-dependency-injection.html`);
  const shown = page.locator('.panes strong:visible');
  const excerpt = await shown.textContent();
  const name = (await page.locator('table td a code').last().textContent()) ?? '';
  expect(name).not.toBe(excerpt);
  const box = page.locator(`svg a[aria-label="${name}"]`);
  await box.click();
  expect(await shown.textContent()).toBe(name);
  await page.keyboard.press('Escape');
  expect(await shown.textContent()).toBe(excerpt);

  await box.focus();
  await page.keyboard.press('Enter');
  await page.locator('.panes header a:visible').click();
  await page.waitForURL(new RegExp(`${name}\\.ts\\.html#L\\d+$`));
  expect(await page.locator('.lines > :target + div').textContent()).toContain(`class ${name}`);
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
