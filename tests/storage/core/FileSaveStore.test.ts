import { expect, test } from '@jest/globals';
import { Disk } from '../../../src/storage/core/Disk.js';
import { FILE_MESSAGES } from '../../../src/storage/core/FileMessages.js';
import { FileSaveStore } from '../../../src/storage/core/saves/FileSaveStore.js';
import { SaveFolder } from '../../../src/storage/core/saves/SaveFolder.js';
import { scratch } from '../../support/run.js';

test('a game too long to be read back keeps its position without its moves, and says so', () => {
  const disk = new Disk(FILE_MESSAGES.en);
  const path = scratch('long.json');
  const header = { game: 'any', seed: 1, rules: [], settings: {}, players: ['human'] };
  const store = new FileSaveStore(
    header,
    { path, text: null },
    disk,
    new SaveFolder(disk),
    FILE_MESSAGES.en,
    [],
  );
  const move = { turn: 1, seat: 0, move: { kind: 'é'.repeat(500_000) } };
  const save = (count: number) =>
    store.save(
      { first: { at: 0 }, moves: Array<typeof move>(count).fill(move), current: { at: count } },
      false,
    );
  expect(save(16)).toEqual({ kind: 'saved', path });
  expect(save(17)).toEqual({ kind: 'saved', path, isShortened: true });
  expect(JSON.parse(disk.read(path))).toMatchObject({ first: { at: 17 }, moves: [], current: { at: 17 } });
});
