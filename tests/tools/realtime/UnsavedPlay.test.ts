import { expect, test } from '@jest/globals';
import { UnsavedPlay } from '../../../tools/commands/games/realtime/UnsavedPlay.js';

test('a tab is let go once its play has arrived, even if the save has overtaken the announcement', async () => {
  const unsaved = new UnsavedPlay();
  const first = unsaved.announce(1, 5);
  unsaved.receive(1, 9);
  expect(await first).toEqual({ isWanted: false });
  expect(await unsaved.announce(1, 7)).toEqual({ isWanted: false });
  expect(await unsaved.collect()).toBe(true);
});

test('a match holds one request at most', async () => {
  const unsaved = new UnsavedPlay();
  const first = unsaved.announce(1, 5);
  void unsaved.announce(1, 6);
  expect(await first).toEqual({ isWanted: false });
});

test('an older save does not stand for the play that was announced', async () => {
  const unsaved = new UnsavedPlay();
  const call = unsaved.announce(1, 5);
  unsaved.receive(1, 4);
  expect(await unsaved.collect(1)).toBe(false);
  expect(await call).toEqual({ isWanted: true });
});
