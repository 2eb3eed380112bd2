import { describe, expect, test } from '@jest/globals';
import type { Page } from 'playwright-core';
import { scratch } from '../run.js';
import { hide, openTab, readSave, savedFiles, saving, serve } from './pages.js';

type Stage = 1 | 2;

/** A game in French, whose page shows a figure that only the player's moves change. */
export type PageUnderTest<Snapshot> = Readonly<{
  args(): string[];
  figures: Readonly<Record<Stage, number>>;
  figureOf(snapshot: Snapshot): number;

  /** From a new page to stage 1, or from there to stage 2. */
  playTo(page: Page, stage: Stage): Promise<void>;
  figureOn(page: Page): Promise<number>;
  isPaused(page: Page): Promise<void>;

  /** Uses whatever comes before the first tick. */
  browse(page: Page): Promise<void>;
}>;

/** What holds in the page of every game. */
export function describePageContract<Snapshot>(game: PageUnderTest<Snapshot>) {
  const { figures } = game;
  const figureIn = (path: string) => game.figureOf(readSave(path).current as Snapshot);
  const resumed = async (page: Page) => {
    await game.isPaused(page);
    await page.keyboard.press('p');
    return game.figureOn(page);
  };
  /** A reloaded page saves at once. */
  const pauseAndSave = async (page: Page) => {
    await hide(page);
    await game.isPaused(page);
    return saving(page, () => page.reload());
  };

  describe('as every page', () => {
    test('a reload loses no move, even one that the command has not heard of, and keeps the file', async () => {
      const { page } = await serve([...game.args(), '--save', scratch('game.json')]);
      await game.playTo(page, 1);
      await pauseAndSave(page);
      await page.route('**/saves', (route) => route.abort());
      await resumed(page);
      await game.playTo(page, 2);
      await page.reload();
      await game.isPaused(page);
      await page.unroute('**/saves');
      expect(await pauseAndSave(page)).toEqual({ kind: 'saved', path: scratch('game.json') });
      expect([figureIn(scratch('game.json')), await resumed(page), savedFiles()]).toEqual([
        figures[2],
        figures[2],
        [],
      ]);
    });

    test('a hidden tab pauses and saves; a second goes on from there; and each keeps its own game', async () => {
      const { page: first, address } = await serve(game.args());
      await game.playTo(first, 1);
      const { path } = await saving(first, () => hide(first));
      await game.isPaused(first);

      const second = await openTab(address);
      expect(await resumed(second)).toBe(figures[1]);
      await game.playTo(second, 2);
      await pauseAndSave(second);
      const moved = await saving(first, () => first.reload());
      await first.getByRole('alert').getByText('le même fichier').waitFor();
      expect([moved.kind, figureIn(moved.path), figureIn(path)]).toEqual(['moved', figures[1], figures[2]]);
      expect([await resumed(first), await resumed(second)]).toEqual([figures[1], figures[2]]);
    });

    test('the duplicate of a tab shows the same game, and saves it elsewhere', async () => {
      const { page } = await serve(game.args());
      await game.playTo(page, 1);
      const { path } = await pauseAndSave(page);
      const opening = page.waitForEvent('popup');
      const answer = page.context().waitForEvent('response', (response) => response.url().endsWith('/saves'));
      // Like the browser's own command, this copies the tab's storage.
      await page.evaluate(() => void window.open(location.href));
      expect(await (await answer).json()).toEqual({ kind: 'saved', path: expect.not.stringContaining(path) });
      expect(await resumed(await opening)).toBe(figures[1]);
    });

    test('a game that has not begun leaves no file', async () => {
      const { page } = await serve(game.args());
      await game.browse(page);
      await hide(page);
      await page.reload({ waitUntil: 'networkidle' });
      expect(savedFiles()).toEqual([]);
    });

    test('the banner of a failed save hides nothing, and stays closed', async () => {
      const { page, stop } = await serve(game.args());
      await stop();
      await game.playTo(page, 1);
      const banner = page.getByRole('alert').filter({ hasText: 'ne répond plus' });
      await banner.waitFor();
      await page.waitForFunction(() => {
        const [notice, main] = Array.from(document.querySelectorAll('#game > *'), (part) =>
          part.getBoundingClientRect(),
        );
        return notice && main && notice.bottom <= main.top && main.bottom < innerHeight + 1;
      });
      await page.getByRole('button', { name: 'Fermer' }).click();
      await page.waitForEvent('requestfailed');
      await page.waitForEvent('requestfailed');
      expect(await banner.count()).toBe(0);
    });

    test('notes are scheduled on a running loudspeaker, until the sound is cut', async () => {
      const { page } = await serve(game.args());
      const notes = await page.evaluateHandle(() => {
        const heard: string[] = [];
        for (const { prototype } of [OscillatorNode, AudioBufferSourceNode])
          prototype.stop = function (this: AudioScheduledSourceNode, time = 0) {
            if (time > this.context.currentTime) heard.push(this.context.state);
            AudioScheduledSourceNode.prototype.stop.call(this, time);
          };
        return heard;
      });
      await game.playTo(page, 1);
      await page.keyboard.press('m');
      const heard = await notes.jsonValue();
      await game.playTo(page, 2);
      expect(heard).toContain('running');
      expect(await notes.jsonValue()).toEqual(heard);
    });

    test('the page says that a strategy plays, or a replay', async () => {
      const { page } = await serve([...game.args(), '--players', 'expert']);
      const { path } = await saving(page, () => page.getByText('Pilote automatique').waitFor());
      await page.waitForResponse('**/saves');
      const replay = await serve(['replay', path, '--view', 'page']);
      expect(await replay.page.getByText('Rediffusion', { exact: true }).textContent()).toBe('Rediffusion');
    });
  });
}
