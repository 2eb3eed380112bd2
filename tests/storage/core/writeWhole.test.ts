import { afterEach, expect, jest, test } from '@jest/globals';
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { Disk } from '../../../src/storage/core/Disk.js';
import { FILE_MESSAGES } from '../../../src/storage/core/FileMessages.js';
import { writeWhole } from '../../../src/storage/core/writeWhole.js';
import { scratch } from '../../support/run.js';

const disk = new Disk(FILE_MESSAGES.en);
const failure = (code: string) => Object.assign(new Error(code), { code });
const folder = () =>
  Object.fromEntries(fs.readdirSync(scratch()).map((name) => [name, fs.readFileSync(scratch(name), 'utf8')]));

/** A disk that takes three bytes at a time, until it has no room. */
function narrowDisk(room: number) {
  const { writeSync } = fs;
  const write = (file: number, bytes: Buffer, offset: number, length: number) => {
    if (room === 0) throw failure('ENOSPC');
    const count = Math.min(3, length, room);
    room -= count;
    return writeSync(file, bytes, offset, count);
  };
  return jest.spyOn(fs, 'writeSync').mockImplementation(write as typeof writeSync);
}

afterEach(() => {
  jest.restoreAllMocks();
});

test('after a short write, the rest is written', () => {
  const writes = narrowDisk(Infinity);
  disk.write(scratch('save'), 'Évoli et Mew');
  expect(folder()).toEqual({ save: 'Évoli et Mew' });
  expect(writes.mock.calls.length).toBe(5);
});

test('a full disk is told, and leaves the old file whole and no draft', () => {
  disk.write(scratch('save'), 'old');
  narrowDisk(8);
  expect(() => {
    disk.write(scratch('save'), 'a longer text');
  }).toThrow('save: the disk is full.');
  expect(folder()).toEqual({ save: 'old' });
});

test('a rename that is blocked for a moment is tried again', () => {
  jest.spyOn(fs, 'renameSync').mockImplementationOnce(() => {
    throw failure('EPERM');
  });
  writeWhole(scratch('save'), 'new');
  expect(folder()).toEqual({ save: 'new' });
});

test('a rename that stays blocked is told, and leaves the old file', () => {
  disk.write(scratch('save'), 'old');
  jest.spyOn(fs, 'renameSync').mockImplementation(() => {
    throw failure('EBUSY');
  });
  expect(() => {
    disk.write(scratch('save'), 'new');
  }).toThrow('another program');
  expect(folder()).toEqual({ save: 'old' });
});

test('the draft of a dead process is removed, and neither that of a living one nor any other file', () => {
  const dead = spawnSync(process.execPath, ['--version']).pid;
  const kept = [`.pookemon-${process.pid}-a.tmp`, `notes-${dead}-a.tmp`];
  for (const name of [`.pookemon-${dead}-a.tmp`, ...kept]) fs.writeFileSync(scratch(name), '');
  writeWhole(scratch('save'), 'new');
  expect(Object.keys(folder()).sort()).toEqual([...kept, 'save']);
});
