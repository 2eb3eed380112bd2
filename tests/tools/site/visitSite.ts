import { afterAll } from '@jest/globals';
import { execFileSync } from 'node:child_process';
import { readdirSync, renameSync, statSync } from 'node:fs';
import { join, relative } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { packagePath } from '../../../src/storage/core/packageRoot.js';
import { openBrowser } from '../../support/browser.js';
import { scratchFolder } from '../scratchFolder.js';

/** The texts that are smaller on the screen than they should be. A board is a drawing, made to fit its frame. */
const smallerThan = (pixels: number, selector: string) => `
  [...document.querySelectorAll('${selector}')]
    .filter((element) => [...element.childNodes].some((node) => node.nodeType === 3 && node.data.trim()))
    .map((element) => [element.textContent, parseFloat(getComputedStyle(element).fontSize) * (element.getScreenCTM?.().a ?? 1)])
    .filter(([, size]) => size < ${pixels})`;

/** Builds a site from outside the project, moves it as to a USB stick, and opens a browser of 1280 by 720. */
export async function visitSite(...options: string[]) {
  const folder = scratchFolder();
  const command = [packagePath('dist/pookemon.js'), 'soutenance', ...options];
  execFileSync(process.execPath, command, { cwd: folder, stdio: 'pipe' });
  const root = join(folder, 'clé USB #1');
  renameSync(join(folder, 'soutenance'), root);
  const paths = readdirSync(root, { recursive: true, encoding: 'utf8' })
    .filter((path) => statSync(join(root, path)).isFile())
    .map((path) => path.replaceAll('\\', '/'));

  const browser = await openBrowser();
  const page = await browser.newPage({ offline: true, viewport: { width: 1280, height: 720 } });
  const faults: string[] = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('requestfailed', (request) => faults.push(request.url()));
  afterAll(() => browser.close());

  const open = async (path: string) => {
    await page.goto('about:blank');
    await page.goto(pathToFileURL(join(root, path)).href);
  };
  const here = () => relative(root, fileURLToPath(page.url())).replaceAll('\\', '/');

  /** Presses a key that leads to another page. */
  const follow = (key: string) => Promise.all([page.waitForEvent('load'), page.keyboard.press(key)]);

  const tooSmall = async () => {
    const found = await page.evaluate<unknown[]>(smallerThan(18, 'body *:not(svg *, .board *)'));
    for (const figure of await page.locator('figure:visible').all()) {
      await figure.scrollIntoViewIfNeeded();
      await figure.click({ position: { x: 3, y: 3 } });
      for (const link of (await figure.locator('a').all()).slice(0, 1)) await link.focus();
      await page.keyboard.press('z');
      if (!(await figure.getAttribute('class'))?.includes('enlarged'))
        found.push('Z enlarged another diagram');
      found.push(...(await page.evaluate<unknown[]>(smallerThan(16, '.enlarged text, .enlarged text a'))));
      await page.keyboard.press('Escape');
    }
    return found;
  };
  const illegible = () => page.evaluate<unknown[]>(smallerThan(14, 'main :not([hidden] *):is(text, text a)'));
  return { illegible, root, paths, page, faults, open, here, follow, tooSmall };
}
