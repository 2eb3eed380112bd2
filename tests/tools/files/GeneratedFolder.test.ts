import { expect, test } from '@jest/globals';
import { createHash } from 'node:crypto';
import { appendFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { FilesInTheWay } from '../../../tools/commands/files/FilesInTheWay.js';
import { GeneratedFolder } from '../../../tools/commands/files/GeneratedFolder.js';
import { scratchFolder } from '../scratchFolder.js';

const open = (root: string) => new GeneratedFolder(root, 'soutenance');

/** The files that are in the way. */
function write(root: string, files: Record<string, string>) {
  try {
    open(root).write(new Map(Object.entries(files)));
    return [];
  } catch (error) {
    if (!(error instanceof FilesInTheWay)) throw error;
    return error.files.map(({ path }) => relative(root, path));
  }
}
const read = (root: string, path: string) => readFileSync(join(root, path), 'utf8');

test('a new site replaces the old, and the files of others stay', () => {
  const root = scratchFolder({ 'notes.txt': 'mine' });
  write(root, { 'index.html': 'one', 'a/gone.html': 'one', 'a/edited.html': 'one' });
  writeFileSync(join(root, 'a/edited.html'), 'mine');
  expect(write(root, { 'index.html': 'two' })).toEqual([]);
  expect(read(root, 'index.html')).toBe('two');
  expect(read(root, 'notes.txt')).toBe('mine');
  expect(readdirSync(join(root, 'a'))).toEqual(['edited.html']);
});

test.each(['index.html', 'index.html/inside', '.soutenance'])(
  '%s, which it did not write, stops everything',
  (path) => {
    const root = scratchFolder({ [path]: 'mine' });
    expect(write(root, { 'a.html': 'one', 'index.html': 'one' })).toEqual([path.replace('/inside', '')]);
    expect(readdirSync(root)).toHaveLength(1);
    expect(read(root, path)).toBe('mine');
  },
);

test('a page that was edited is no longer its own', () => {
  const root = scratchFolder();
  write(root, { 'index.html': 'one' });
  expect(['index.html', 'none.html'].map((path) => open(root).owns(path))).toEqual([true, false]);
  writeFileSync(join(root, 'index.html'), 'mine');
  expect(open(root).owns('index.html')).toBe(false);
  expect(write(root, { 'index.html': 'two' })).toEqual(['index.html']);
  expect(read(root, 'index.html')).toBe('mine');
});

test('the ledger may have been through Windows, and never leads out of the folder', () => {
  const outside = scratchFolder({ 'kept.txt': 'mine' });
  const root = join(outside, 'site');
  write(root, { 'index.html': 'one' });
  appendFileSync(
    join(root, '.soutenance'),
    `${createHash('sha256').update('mine').digest('hex')} ../kept.txt\n`,
  );
  writeFileSync(join(root, '.soutenance'), `\uFEFF${read(root, '.soutenance').replaceAll('\n', '\r\n')}`);
  expect(write(root, { 'index.html': 'two' })).toEqual([]);
  expect(existsSync(join(outside, 'kept.txt'))).toBe(true);
});
