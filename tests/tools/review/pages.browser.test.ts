import { afterAll, expect, test } from '@jest/globals';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { findBrowser } from '../../../tools/show/browser/findBrowser.js';
import { launchBrowser } from '../../../tools/show/browser/launchBrowser.js';
import { run } from '../../support/run.js';
import { scratchFolder } from '../scratchFolder.js';
import { smallClass } from './smallClass.js';

const { teams, course, out } = smallClass();
await run(['review', teams, '--course', course, '--out', out, '--no-compile', '--lang', 'en']);

const browser = await launchBrowser(findBrowser() ?? 'a browser, which this test needs');
afterAll(() => browser.close());
const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, offline: true });
const faults: string[] = [];
page.on('pageerror', ({ message }) => faults.push(message));
page.on('console', (message) => faults.push(message.text()));
const requests: string[] = [];
page.on('request', (request) => requests.push(request.url()));

/** As its team gets it: far from the rest of the site. */
async function openAlone() {
  const file = join(scratchFolder(), 'sent.html');
  cpSync(join(out, 'ana/ana-rendu2.html'), file);
  requests.length = 0;
  await page.goto(pathToFileURL(file).href);
}

const isInSight = async (selector: string) => {
  const box = await page.locator(selector).boundingBox();
  return box !== null && box.y >= 0 && box.y < 720;
};

test('the class has a row for each team and a column for each week, and leads to each rendu, the latest first', async () => {
  await page.goto(pathToFileURL(join(out, 'index.html')).href);
  const cellsOf = (team: string) =>
    page.locator(`tr:has(th:text-is("${team}"), th a:text-is("${team}")) td`).allInnerTexts();
  expect(await cellsOf('ana')).toEqual([
    expect.stringContaining('In time'),
    expect.stringContaining('Late: 2 h 31'),
    '',
    expect.stringMatching(/Same sources as copy[^]*1 commit on main/),
  ]);
  expect((await cellsOf('copy'))[1]).toContain('Missing');
  expect(await page.innerText('header')).toContain("the student's word");
  await page.click('th a:text-is("ana")');
  expect(await page.locator('h2').allInnerTexts()).toEqual(['Week 2 rendu2', 'Week 1 rendu1']);
  await page.click('text=Page to send');
  expect(await page.title()).toBe('ana · rendu2');
});

test('a page stands alone, loads nothing, and runs and includes nothing of theirs', async () => {
  await openAlone();
  expect(requests.filter((address) => !address.startsWith('data:'))).toHaveLength(1);
  expect(await page.title()).toBe('ana · rendu2');
  expect(await page.locator('a:not([href^="#"]), svg image').count()).toBe(0);
  expect(await page.content()).not.toContain('Included');
  expect(await page.innerText('article')).toContain('<script>');
  expect(await page.evaluate('document.querySelector("article img").naturalWidth')).toBe(1);
  expect(
    await page.evaluate(
      '[...document.querySelectorAll("a")].filter((a) => !document.querySelector(a.getAttribute("href"))).length',
    ),
  ).toBe(0);
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(1280);
  expect(faults).toEqual([]);
});

test('each difference is marked on their picture, and the list and the picture lead to each other', async () => {
  await openAlone();
  expect(await page.innerText('.findings')).toMatch(/PlantUML refuses[^]*no such line/);
  expect(await page.locator('.mark.structure .arrow, .mark.member .frame, .mark.detail .row').count()).toBe(
    3,
  );
  await page.click('button:has-text("Deck.size — another visibility")');
  const row = await page.locator('.mark.chosen .row').boundingBox();
  const text = await page.locator('#S-diagram text:has-text("size : Integer")').boundingBox();
  expect(Math.abs((row?.y ?? 0) - (text?.y ?? Infinity))).toBeLessThan((row?.height ?? 0) / 2);
  await page.click('.mark.structure .badge');
  expect(await page.innerText('li.chosen')).toContain('wrong way round');
});

test('the picture zooms, and fits its frame again', async () => {
  await openAlone();
  const height = async () => (await page.locator('#S-diagram .mark .frame').boundingBox())?.height ?? 0;
  const whole = await height();
  await page.click('#S-diagram >> text=Zoom in');
  expect(await height()).toBeGreaterThan(1.4 * whole);
  await page.click('#S-diagram >> text=Show all');
  expect(await height()).toBeCloseTo(whole);
});

test('the code is one click from a remark or from a class of its diagram, and one click leads back', async () => {
  await openAlone();
  await page.click('#S-remarks >> text=Deck.java:3');
  expect(await page.innerText(':target')).toBe('  public int size;');
  expect(await isInSight(':target')).toBe(true);
  await page.click('[data-back]');
  await page.click('#S-coded a[aria-label="Card"]');
  expect(await page.innerText(':target')).toBe('class Card {');
  expect(faults).toEqual([]);
});
