import { readdirSync, readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { afterAll, afterEach, beforeAll, expect } from '@jest/globals';
import type { Browser, BrowserContext, Page, Request } from 'playwright-core';
import { openBrowser } from '../browser.js';
import { scratch, startBuilt } from '../run.js';

let browser: Browser;
let window: BrowserContext | null = null;
const stops: (() => Promise<unknown>)[] = [];
const errors: string[] = [];

beforeAll(async () => (browser = await openBrowser()));
afterAll(() => browser.close());

// An error in any page fails the test that opened it.
afterEach(async () => {
  // The commands go first, or they would wait for the tabs that have vanished.
  await Promise.all(stops.splice(0).map((stop) => stop()));
  await window?.close();
  window = null;
  expect(errors.splice(0)).toEqual([]);
});

/** The tabs of one test share their cookies. */
export async function openTab(address: string) {
  window ??= await browser.newContext({ viewport: { width: 800, height: 480 } });
  const page = await window.newPage();
  page.setDefaultTimeout(60_000);
  page.on('pageerror', (error) => errors.push(error.message));
  await page.goto(address);
  return page;
}

/** Runs a command, and opens its page. */
export async function serve(args: readonly string[]) {
  const command = startBuilt([...args, '--no-open']);
  const stop = (signal: NodeJS.Signals = 'SIGINT') => {
    command.child.kill(signal);
    return command.ended;
  };
  stops.push(stop);
  await command.until((text) => text.includes('Ctrl-C'));
  const address = /http:\S+/.exec(command.seen.text)?.[0] ?? '';
  return { page: await openTab(address), address, stop, seen: command.seen };
}

/** A save of something that was played, unlike the one by which a page opens. */
const isPlay = (request: Request) =>
  request.method() === 'POST' && !request.postData()?.includes('"revision":0,');

/** Does something that saves, and gives the command's answer. */
export async function saving(page: Page, action: () => Promise<unknown>) {
  const sent = page.waitForRequest(isPlay);
  await page.evaluate(() => new Promise(requestAnimationFrame)); // Or the last save might have left nothing to save.
  await action();
  return (await (await (await sent).response())?.json()) as { kind: string; path: string };
}

/** A browser with no screen hides no tab, so the page is told what a real one would tell it. */
export function hide(page: Page) {
  return page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
    Reflect.deleteProperty(document, 'hidden');
  });
}

/** Stops the frames, and with them the saves that come every three seconds. Keys still reach the game. */
export function freeze(page: Page) {
  return page.evaluate(async () => {
    const nextFrame = requestAnimationFrame.bind(globalThis);
    globalThis.requestAnimationFrame = () => 0;
    await new Promise(nextFrame);
  });
}

/** For what the command does in its own time. */
export async function until(isSo: () => boolean) {
  const deadline = AbortSignal.timeout(60_000);
  while (!isSo()) await setTimeout(50, null, { signal: deadline });
}

/** Waits until the command has dealt with what a page sends as it opens. */
export async function settle(page: Page) {
  await page.waitForFunction(() => performance.getEntriesByName(`${location.origin}/saves`).length > 0);
}

export async function reload(page: Page) {
  await page.reload();
  await settle(page);
}

/** A key of any layout: its place, named as on a QWERTY keyboard, and the character that it types. */
export async function pressAt(page: Page, code: string, key: string) {
  const input = await page.context().newCDPSession(page);
  for (const type of ['keyDown', 'keyUp'] as const)
    await input.send('Input.dispatchKeyEvent', { type, code, key });
}

export const readSave = (path: string) => JSON.parse(readFileSync(path, 'utf8')) as { current: unknown };

/** The names of the saves in the user's folder, copies included. */
export const savedFiles = () =>
  readdirSync(scratch(), { recursive: true, encoding: 'utf8' }).filter((path) =>
    /^saves.*\.json$/.test(path),
  );
