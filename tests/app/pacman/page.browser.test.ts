import { copyFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@jest/globals';
import type { Page } from 'playwright-core';
import { packagePath } from '../../../src/storage/core/packageRoot.js';
import type { Snapshot } from '../../../src/model/pacman/full/Snapshot.js';
import { describePageContract } from '../../support/realtime/pageContract.js';
import {
  freeze,
  hide,
  openTab,
  pressAt,
  readSave,
  savedFiles,
  saving,
  serve,
  settle,
  until,
} from '../../support/realtime/pages.js';
import { run, scratch } from '../../support/run.js';

const ARCADE = ['play', 'pacman'];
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

/** Among ghosts, the page itself pauses at the score: a slow test must not give them time to catch him. */
async function playAndPause(page: Page, key: string, score: number) {
  await page.locator('.stage').evaluate((stage, wanted) => {
    const observer = new MutationObserver(() => {
      if (!stage.ariaLabel?.includes(wanted)) return;
      observer.disconnect();
      dispatchEvent(new KeyboardEvent('keydown', { key: 'p' }));
    });
    observer.observe(stage, { attributes: true });
  }, `Score ${score},`);
  await page.keyboard.down(key);
  await shows(page, `Score ${score}, Niveau 1, Vies 2. Pause`);
  await page.keyboard.up(key);
}

test('a tab that scores less does not lower the high score of another, which a reload goes on raising', async () => {
  const { page, address } = await serve(ARCADE);
  const other = await openTab(address);
  await playAndPause(page, 'Enter', 70);
  await page.reload();
  await playAndPause(page, 's', 100);
  await playAndPause(other, 'Enter', 70);
  expect(await highScore(other)).toBe(100);
});

test('points scored in learn mode make no high score, though it is switched off and the game resumed', async () => {
  const { page, stop } = await serve(ARCADE);
  await page.keyboard.press('l');
  await playAndPause(page, 'Enter', 70);
  await page.keyboard.press('l');
  await stop();
  const resumed = await serve(['resume']);
  await playAndPause(resumed.page, 's', 100);
  expect(await highScore(resumed.page)).toBe(0);
});

test('nor do those of a strategy whose game a human takes over', async () => {
  const expert = await serve([...ARCADE, '--players', 'expert']);
  await shows(expert.page, 'Score 1');
  await saving(expert.page, () => hide(expert.page));
  await expert.stop();
  const { page } = await serve(['resume', '--players', 'human']);
  await shows(page, 'Pause');
  await saving(page, () => page.keyboard.press('p'));
  expect(await highScore(page)).toBe(0);
});

test('nor do those of a maze with no ghosts', async () => {
  const { page } = await serve([...ARCADE, '--maze', 'test']);
  await page.keyboard.press('Enter');
  await page.locator('.stage:not([aria-label*="Score 0,"])').waitFor();
  expect(await highScore(page)).toBe(0);
});

test.each(['p', 'Escape'])('a held %s pauses once', async (key) => {
  const { page } = await serve(NO_GHOSTS);
  await playTo(page, 1);
  for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down(key);
  await page.evaluate(() => new Promise(requestAnimationFrame));
  expect(await page.getByRole('img').getAttribute('aria-label')).toContain('Pause');
});

test('a resumed game with too many moves to be sent as its tab closes loses none', async () => {
  const path = scratch('game.json');
  const played = await serve([...NO_GHOSTS, '--save', path]);
  await playTo(played.page, 1);
  await played.stop();
  const save = readSave(path) as { current: Snapshot; moves: object[] };
  const push = { turn: save.current.ticks, seat: 0, move: { kind: 'steer', direction: 'left' } };
  writeFileSync(path, JSON.stringify({ ...save, moves: [...save.moves, ...Array<object>(2000).fill(push)] }));

  const { page } = await serve(['resume', path]);
  await settle(page);
  await playTo(page, 2);
  await page.close({ runBeforeUnload: true });
  await until(() => saved().score === 100);
  expect((readSave(path) as typeof save).moves.length).toBeGreaterThan(save.moves.length + 2000);
});

test('six windows with unsaved play, one for each connection that a browser allows, can all save', async () => {
  const { page, address } = await serve(NO_GHOSTS);
  const tabs = [page];
  while (tabs.length < 6) tabs.push(await openTab(address));
  for (const tab of tabs) {
    await freeze(tab);
    await settle(tab);
    // A frame that is played by hand needs no time to pass.
    const announced = tab.waitForRequest('**/saves/unsaved?*');
    await tab.keyboard.press('Enter');
    await tab.keyboard.type('lnn');
    await announced;
  }
  for (const tab of tabs) await hide(tab);
  await until(() => savedFiles().length === tabs.length);
  expect(savedFiles()).toHaveLength(6);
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
  expect(hasYellow).toBe(true);
  expect(await page.getByRole('alert').count()).toBe(0);
});
