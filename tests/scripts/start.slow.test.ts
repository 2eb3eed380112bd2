import { expect, test } from '@jest/globals';
import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { packagePath } from '../../src/storage/core/packageRoot.js';
import { scratch } from '../support/run.js';

const FILES = ['index.ts', 'package.json', 'tsconfig.json', 'tsconfig.start.json'];

function start() {
  const env = { ...process.env, npm_lifecycle_event: 'start', INIT_CWD: scratch() };
  return spawnSync(process.execPath, [scratch('scripts/start.js'), '--version'], { env, encoding: 'utf8' });
}

test("npm start builds beside the Finder's files, and after an edit names the line that does not compile", async () => {
  for (const path of [...FILES, 'scripts', 'src', 'tools'])
    cpSync(packagePath(path), scratch(path), { recursive: true });
  mkdirSync(scratch('node_modules'));
  for (const name of await readdir(packagePath('node_modules')))
    if (!name.startsWith('.'))
      symlinkSync(packagePath('node_modules', name), scratch('node_modules', name), 'junction');
  for (const path of ['tools/entries/.DS_Store', 'tools/entries/._pookemon.ts', 'src/app/.DS_Store'])
    writeFileSync(scratch(path), '\0');
  expect(start()).toMatchObject({ status: 0, stderr: '' });

  const path = scratch('src/model/core/Seat.ts');
  writeFileSync(path, `export const first: Seat = 'one';\n${readFileSync(path, 'utf8')}`);
  expect(start()).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/src\/model\/core\/Seat\.ts\(1,14\): error TS2322: Type 'string'/),
  });
}, 300_000);
