import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import type { Browser, Page } from 'playwright-core';
import { packagePath } from '../../../src/storage/core/packageRoot.js';
import type { Snapshot } from '../../../src/model/pacman/Snapshot.js';
import { openBrowser } from '../../support/browser.js';
import { run, scratch, startBuilt } from '../../support/run.js';

let browser: Browser;
beforeAll(async () => (browser = await openBrowser()));
afterAll(() => browser.close());

async function visit(address: string) {
  const page = await browser.newPage({ viewport: { width: 700, height: 420 } });
  const errors: string[] = [];
  page.setDefaultTimeout(100_000);
  page.on('pageerror', (error) => errors.push(error.message));
  await page.goto(address);
  return { page, errors };
}

const shows = (page: Page, text: string) => page.locator(`.stage[aria-label*="${text}"]`).waitFor();
const startWithoutGhosts = () =>
  startBuilt(['play', 'pacman', '--no-open', '--ghosts', 'none', '--save', scratch('game.json')]);
const saved = () => (JSON.parse(readFileSync(scratch('game.json'), 'utf8')) as { current: Snapshot }).current;

test('a game is played with real keys, paused, rewound, saved, reloaded and replayed', async () => {
  const command = startWithoutGhosts();
  try {
    await command.until((text) => text.includes('Ctrl-C'));
    const { page, errors } = await visit(/http:\S+/.exec(command.seen.text)?.[0] ?? '');
    const pressAndSave = (key: string) =>
      Promise.all([page.waitForResponse('**/saves'), page.keyboard.press(key)]);
    await page.keyboard.press('Enter');
    await shows(page, 'Score 70,');
    await page.keyboard.press('s');
    await shows(page, 'Score 100,');
    await page.keyboard.press('ArrowLeft');
    await shows(page, 'Score 150,');
    await pressAndSave('p');
    await page.keyboard.press('l');
    const frame = async () => Number(await page.locator('dd.frame').textContent());
    const paused = await frame();
    await pressAndSave('b');
    await page.locator('dd.frame', { hasText: String(paused - 60) }).waitFor();
    expect(saved().frames).toBe(paused - 60);

    await page.reload();
    await shows(page, `Score ${saved().score}, Niveau 1, Vies 2. Pause`);
    await page.keyboard.down('ArrowLeft');
    await page.getByRole('button', { name: 'Pause', pressed: false }).waitFor();
    await shows(page, 'Score 150,');
    await page.evaluate(() => {
      Object.defineProperty(document, 'hidden', { value: true });
      document.dispatchEvent(new Event('visibilitychange'));
    });
    await shows(page, 'Pause');
    expect(errors).toEqual([]);
    await page.close();
  } finally {
    command.child.kill('SIGINT');
  }
  expect([await command.ended, command.seen.text]).toEqual([130, expect.stringContaining('pookemon resume')]);
  expect(await run(['replay', scratch('game.json')])).toMatchObject({ code: 0, error: '' });
}, 300_000);

test("with no server, the script alone plays from a file, in the page's language", async () => {
  copyFileSync(packagePath('dist/pages/pacman.js'), scratch('pacman.js'));
  writeFileSync(
    scratch('index.html'),
    '<!doctype html><html lang="en"><div id="game"></div><script src="pacman.js"></script>',
  );
  const { page, errors } = await visit(pathToFileURL(scratch('index.html')).href);
  await page.keyboard.press('Enter');
  await shows(page, 'Ready!');
  await shows(page, 'Score 70, Level 1');
  const hasYellow = await page.locator('canvas').evaluate((canvas: HTMLCanvasElement) => {
    const pixels =
      canvas.getContext('2d')?.getImageData(0, 0, canvas.width, canvas.height).data ??
      new Uint8ClampedArray();
    return new Uint32Array(pixels.buffer).includes(0xff00ffff);
  });
  expect([hasYellow, errors, await page.getByRole('alert').count()]).toEqual([true, [], 0]);
}, 300_000);

test('a reload in mid-play keeps the file, and of two tabs the second to save moves and says so', async () => {
  const command = startWithoutGhosts();
  const playAndSave = async (page: Page) => {
    const [response] = await Promise.all([page.waitForResponse('**/saves'), page.keyboard.press('Enter')]);
    return ((await response.json()) as { kind: string }).kind;
  };
  try {
    await command.until((text) => text.includes('Ctrl-C'));
    const address = /http:\S+/.exec(command.seen.text)?.[0] ?? '';
    const { page } = await visit(address);
    await playAndSave(page);
    await page.waitForTimeout(500); // Some play that only the closing page can save.
    await page.reload();
    const { page: second } = await visit(address);
    expect([await playAndSave(page), await playAndSave(second)]).toEqual(['saved', 'moved']);
    await second.getByRole('alert').filter({ hasText: 'le même fichier' }).waitFor();
    await Promise.all([page.close(), second.close()]);
  } finally {
    command.child.kill('SIGINT');
  }
  await command.ended;
});
