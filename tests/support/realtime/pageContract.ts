import { describe, expect, test } from '@jest/globals';
import { hide, savedFiles, saving, serve } from './pages.js';
import type { PageUnderTest } from './PageUnderTest.js';
import { describeSavesContract } from './savesContract.js';

/** What holds in the page of every game. */
export function describePageContract<Snapshot>(game: PageUnderTest<Snapshot>) {
  describeSavesContract(game);

  describe('as every page', () => {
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
