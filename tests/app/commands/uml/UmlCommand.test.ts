import { describe, expect, test } from '@jest/globals';
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import plantUmlEncoder from 'plantuml-encoder';
import { GAMES } from '../../../../src/app/catalogue.js';
import { scratchFolder } from '../../../coursework/scratchFolder.js';

const DIST = fileURLToPath(new URL('../../../../dist', import.meta.url));

/** A rendu may hold any one game. */
const PHASES = `src/model/${GAMES[0]?.name ?? ''}/phases.ts`;

function uml(cwd: string, ...args: string[]) {
  const command = [join(DIST, 'pookemon.js'), 'uml', '--lang', 'en', ...args];
  return spawnSync(process.execPath, command, { cwd, encoding: 'utf8' });
}

const phases = (successors: string, field: string) => `
  import { State } from '../../patterns/State.js';
  enum Phase { Draw, Over }
  class Draw implements State<Phase> { name = Phase.Draw; next(): ${successors} {} ${field} }
  class Over implements State<Phase> { name = Phase.Over; }`;

test('a new field or transition fails the check until the diagrams are regenerated', () => {
  const project = scratchFolder({
    'src/patterns/State.ts': 'export interface State<Name> { name: Name }',
    'src/model/core/Seat.ts': '',
    [PHASES]: phases('Phase.Draw', ''),
  });
  expect(uml(project).status).toBe(0);
  writeFileSync(join(project, PHASES), phases('Phase.Over', 'cards = 0'));

  const check = uml(project, '--check');
  expect(check.status).toBe(1);
  expect(check.stdout).toMatch(/stale +uml.\w+.classes\.puml\n(.*\n)*stale +uml.\w+.states-phase\.puml/);

  expect(uml(join(project, 'src')).stdout).toMatch(/updated +\.\..uml.\w+.states-phase\.puml/);
  expect(uml(project, '--check').status).toBe(0);
});

describe("a student's folder", () => {
  test('is read in any usual encoding, and each link holds its diagram', () => {
    const folder = scratchFolder({
      'Latin.ts': Buffer.from('class Défausse {}', 'latin1'),
      'Wide.ts': Buffer.from('\uFEFFclass Équipe {}\r\n', 'utf16le'),
    });
    const [name, url = ''] = uml(folder, '.', '--url').stdout.split('\n');
    expect(name).toBe('classes');
    expect(plantUmlEncoder.decode(url.replace(/.*\//, ''))).toMatch(/"Défausse".*"Équipe"/s);
    expect(existsSync(join(folder, 'uml'))).toBe(false);
  });

  test.each([
    [{ 'code/A.ts': 'class A {\n  x: = 1\n}' }, /code.A\.ts:2: syntax error: Type expected/],
    [{ 'code/a.ts': 'export const a = 1;' }, /holds no TypeScript class/],
    [{ code: 'a file' }, /"code" is not a folder/],
  ])('that cannot be drawn says why, and nothing is written: %j', (files, message) => {
    const folder = scratchFolder(files);
    expect(uml(folder, 'code')).toMatchObject({ status: 1, stderr: expect.stringMatching(message) });
    expect(readdirSync(folder)).toEqual(['code']);
  });
});

test('outside a project, a folder is asked for', () => {
  expect(uml(scratchFolder())).toMatchObject({ status: 2, stderr: expect.stringContaining('uml DIR') });
});

test('play loads neither the compiler nor the generator', () => {
  const play = readdirSync(DIST).filter((name) => name.startsWith('PlayCommand'));
  const loaded = new Map(['pookemon.js', ...play].map((name) => [name, '']));
  for (const name of loaded.keys()) {
    const code = readFileSync(join(DIST, name), 'utf8');
    loaded.set(name, code);
    for (const [, chunk = ''] of code.matchAll(/(?:from|import) "\.\/(.+?)"/g))
      if (!loaded.has(chunk)) loaded.set(chunk, '');
  }
  const sources = [...loaded.values()].join('\n').match(/^\/\/ src\/.*/gm) ?? [];
  expect(sources).toContain('// src/app/commands/PlayCommand.ts');
  expect(sources.filter((path) => /coursework|\/uml\//.test(path))).toEqual([]);
});
