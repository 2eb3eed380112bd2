import { describe, expect, test } from '@jest/globals';
import { existsSync, mkdirSync, rmdirSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { scratch } from '../run.js';
import { freeze, hide, openTab, readSave, reload, savedFiles, saving, serve, until } from './pages.js';
import type { PageUnderTest } from './PageUnderTest.js';

/** When, and to which file, the page of every game saves. */
export function describeSavesContract<Snapshot>(game: PageUnderTest<Snapshot>) {
  const { figures } = game;
  const figureIn = (path: string) => game.figureOf(readSave(path).current as Snapshot);
  const resumed = async (page: Page) => {
    await game.isPaused(page);
    await page.keyboard.press('p');
    return game.figureOn(page);
  };
  /** A reloaded page asks at once how its last save went. */
  const pauseAndSave = async (page: Page) => {
    await hide(page);
    await game.isPaused(page);
    return saving(page, () => page.reload());
  };

  describe('as every page saves', () => {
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
      expect(figureIn(scratch('game.json'))).toEqual(figures[2]);
      expect(await resumed(page)).toEqual(figures[2]);
      expect(savedFiles()).toEqual([]);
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
      await resumed(first);
      const moved = await saving(first, () => hide(first));
      expect(figureIn(moved.path)).toEqual(figures[1]);
      expect(figureIn(path)).toEqual(figures[2]);
      expect(await resumed(first)).toEqual(figures[1]);
      expect(await resumed(second)).toEqual(figures[2]);
      expect(await saving(first, () => hide(first))).toEqual({ kind: 'saved', path: moved.path });
      await first.getByRole('alert').getByText('le même fichier').waitFor();
    });

    test('the duplicate of a tab shows the same game, and saves it elsewhere once it is played', async () => {
      const { page } = await serve(game.args());
      await game.playTo(page, 1);
      const { path } = await pauseAndSave(page);
      const opening = page.waitForEvent('popup');
      // Like the browser's own command, this copies the tab's storage.
      await page.evaluate(() => void window.open(location.href));
      const duplicate = await opening;
      await game.isPaused(duplicate);
      await reload(duplicate);
      expect(savedFiles()).toHaveLength(1);
      expect(await resumed(duplicate)).toBe(figures[1]);
      const report = await saving(duplicate, () => hide(duplicate));
      expect(report).toEqual({ kind: 'saved', path: expect.not.stringContaining(path) });
    });

    test('a tab that is reloaded and not played writes nothing, so that resume takes the game of the other', async () => {
      const { page: first, address, stop } = await serve(game.args());
      await game.playTo(first, 1);
      await pauseAndSave(first);
      const second = await openTab(address);
      await resumed(second);
      await game.playTo(second, 2);
      await pauseAndSave(second);

      await reload(first);
      await first.goto('about:blank');
      await first.goBack();
      await reload(first);
      await reload(await openTab(address));
      await stop();
      expect(savedFiles()).toHaveLength(1);
      expect(await resumed((await serve(['resume'])).page)).toBe(figures[2]);
    });

    test.each(['SIGINT', 'SIGHUP'] as const)(
      '%s saves what has been played since the last save',
      async (signal) => {
        const { page, stop, seen } = await serve([...game.args(), '--save', scratch('game.json')]);
        await game.playTo(page, 1);
        await page.waitForResponse('**/saves');
        await game.playTo(page, 2);
        await stop(signal);
        expect(seen.text).toContain('Partie sauvegardée');
        expect(figureIn(scratch('game.json'))).toBe(figures[2]);
      },
    );

    test('Ctrl-C does not say that a game is saved if its tab cannot send it', async () => {
      const { page, stop, seen } = await serve(game.args());
      await game.playTo(page, 1);
      await pauseAndSave(page);
      await page.route('**/saves', (route) => route.abort());
      await resumed(page);
      await game.playTo(page, 2);
      await stop();
      expect(seen.error).toContain('Un onglet ne répond pas');
      expect(seen.text).not.toContain('Partie sauvegardée');
    });

    describe('a save that failed in a pause', () => {
      async function failToSave() {
        const path = scratch('game.json');
        const served = await serve([...game.args(), '--save', path]);
        mkdirSync(path);
        await game.playTo(served.page, 1);
        await hide(served.page);
        await served.page.getByRole('alert').getByText("n'a pas pu être sauvegardée").waitFor();
        await game.isPaused(served.page);
        return { ...served, path };
      }

      test('is tried again when the tab is closed', async () => {
        const { page, path } = await failToSave();
        await saving(page, () => hide(page));
        await freeze(page);
        rmdirSync(path);
        await page.close({ runBeforeUnload: true });
        await until(() => existsSync(path));
        expect(figureIn(path)).toBe(figures[1]);
      });

      test('is tried again while the pause lasts, and its banner goes', async () => {
        const { page, path } = await failToSave();
        rmdirSync(path);
        await page.getByText("n'a pas pu être sauvegardée").waitFor({ state: 'detached' });
        expect(figureIn(path)).toBe(figures[1]);
      });

      test('is tried again at Ctrl-C, though its tab is gone', async () => {
        const { page, path, stop } = await failToSave();
        await saving(page, () => hide(page));
        await page.route('**/saves', (route) => route.abort());
        await page.close();
        rmdirSync(path);
        await stop();
        expect(figureIn(path)).toBe(figures[1]);
      });
    });

    test('a tab says when another command has taken its address, and writes nothing there', async () => {
      const { page, address, stop } = await serve(game.args());
      await stop();
      await serve([...game.args(), '--port', new URL(address).port]);
      await game.playTo(page, 1);
      await page.getByRole('alert').getByText('commande pookemon précédente').waitFor();
      expect(savedFiles()).toEqual([]);
    });
  });
}
