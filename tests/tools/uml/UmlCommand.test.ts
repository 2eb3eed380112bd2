import { describe, expect, test } from '@jest/globals';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import plantUmlEncoder from 'plantuml-encoder';
import { GAMES } from '../../../src/app/catalogue.js';
import { runIn } from '../runIn.js';
import { scratchFolder } from '../scratchFolder.js';

const DIST = fileURLToPath(new URL('../../../dist', import.meta.url));

/** A rendu may hold any one game. */
const PHASES = `src/model/${GAMES[0]?.name ?? ''}/phases.ts`;

const uml = (cwd: string, ...args: string[]) => runIn(cwd, 'uml', ...args);

const phases = (successors: string, field: string) => `
  import { State } from '../../patterns/State.js';
  enum Phase { Draw, Over }
  class Draw implements State<Phase> { name = Phase.Draw; next(): ${successors} {} ${field} }
  class Over implements State<Phase> { name = Phase.Over; }`;

test('a new field or transition fails the check until the diagrams are regenerated', async () => {
  const project = scratchFolder({
    'src/patterns/State.ts': 'export interface State<Name> { name: Name }',
    'package.json': '{}',
    'src/app/catalogue.ts': '',
    [PHASES]: phases('Phase.Draw', ''),
  });
  expect((await uml(project)).code).toBe(0);
  writeFileSync(join(project, PHASES), phases('Phase.Over', 'cards = 0'));

  const check = await uml(project, '--check');
  expect(check.code).toBe(1);
  expect(check.text).toMatch(/stale +uml.\w+.classes\.puml\n(.*\n)*stale +uml.\w+.states-phase\.puml/);

  expect((await uml(join(project, 'src'))).text).toMatch(/updated +\.\..uml.\w+.states-phase\.puml/);
  expect((await uml(project, '--check')).code).toBe(0);
});

describe("a student's folder", () => {
  test('is read in any usual encoding, and each link holds its diagram', async () => {
    const folder = scratchFolder({
      'Latin.ts': Buffer.from('class Défausse {}', 'latin1'),
      'Wide.ts': Buffer.from('\uFEFFclass Équipe {}\r\n', 'utf16le'),
    });
    const [name, url = ''] = (await uml(folder, '.', '--url')).text.split('\n');
    expect(name).toBe('classes');
    expect(plantUmlEncoder.decode(url.replace(/.*\//, ''))).toMatch(/"Défausse".*"Équipe"/s);
    expect(existsSync(join(folder, 'uml'))).toBe(false);
  });

  test.each([
    [{ 'code/A.ts': 'class A {\n  x: = 1\n}' }, /code.A\.ts:2: syntax error: Type expected/],
    [{ 'code/a.ts': 'export const a = 1;' }, /holds no TypeScript or Java class/],
    [{ code: 'a file' }, /"code" is not a folder/],
  ])('that cannot be drawn says why, and nothing is written: %j', async (files, message) => {
    const folder = scratchFolder(files);
    expect(await uml(folder, 'code')).toMatchObject({ code: 1, error: expect.stringMatching(message) });
    expect(readdirSync(folder)).toEqual(['code']);
  });
});

test('outside a project, a folder is asked for', async () => {
  expect(await uml(scratchFolder())).toMatchObject({ code: 2, error: expect.stringContaining('uml DIR') });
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
  const sources = [...loaded.values()].join('\n').match(/^\/\/ (src|tools)\/.*/gm) ?? [];
  expect(sources).toContain('// tools/commands/games/play/PlayCommand.ts');
  expect(
    sources.filter((path) => /tools\/(read|find|show)\/|\/(uml|rendu|review|lab)\/|PageServer/.test(path)),
  ).toEqual([]);
});

test('code that is not read is named, and so is a link that a server would refuse', async () => {
  const hashes = Array.from({ length: 400 }, (_, n) => createHash('sha1').update(String(n)).digest('hex'));
  const fields = hashes.map((hash) => `int f${hash};`).join('\n');
  const { code, terminal } = await uml(
    scratchFolder({ 'A.java': `class A { ${fields} }`, 'b.js': '' }),
    '.',
    '--url',
  );
  expect(code).toBe(0);
  expect(terminal.errors).toEqual([
    expect.stringContaining('b.js is left out'),
    expect.stringContaining('the link of classes is over 8 KB'),
  ]);
});

describe('--compare', () => {
  const files = {
    'src/Deck.java': 'class Deck {\n  private int size;\n}',
    'a.puml': 'class Deck {\n\n+size\n}',
  };

  test('gives each difference with its line on both sides, and fails', async () => {
    const folder = scratchFolder(files);
    const { code, text } = await uml(folder, 'src', '--compare', 'a.puml');
    expect(code).toBe(1);
    expect(text).toContain(
      'Deck.size — another visibility\n  a.puml:3  +size\n  src/Deck.java:2  -size : int',
    );
    expect(JSON.parse((await uml(folder, 'src', '--compare', 'a.puml', '--json')).text)).toMatchObject({
      differences: [
        { kind: 'visibility', type: 'Deck', member: 'size', diagram: { line: 3 }, code: { line: 2 } },
      ],
    });
    expect(existsSync(join(folder, 'uml'))).toBe(false);
  });

  test('passes every file that was generated from the code, until the code changes', async () => {
    const folder = scratchFolder({
      'src/a/Deck.java': 'package a; import b.*; class Deck { List<Card> cards; List<String> names; }',
      'src/b/Card.java': 'package b; public class Card {}',
    });
    await uml(folder, 'src');
    const codes = async () => {
      const found: Record<string, number> = {};
      for (const file of readdirSync(join(folder, 'uml')))
        found[file] = (await uml(folder, 'src', '--compare', `uml/${file}`)).code;
      return found;
    };
    expect(await codes()).toEqual({ 'classes.puml': 0, 'layers.puml': 0, 'overview.puml': 0 });
    writeFileSync(join(folder, 'src/a/Deck.java'), 'package a; class Deck {}');
    expect(await codes()).toEqual({ 'classes.puml': 1, 'layers.puml': 1, 'overview.puml': 1 });
  });

  test.each([
    [['--json'], 2, 'only for --compare'],
    [['--compare', 'a.puml', '--svg'], 2, 'does not go with --svg'],
    [['--compare', 'none.puml'], 1, 'none.puml: no such file'],
    [['--compare', 'empty.puml'], 1, 'declares no class'],
  ])('refuses %j', async (args, code, message) => {
    const folder = scratchFolder({ ...files, 'empty.puml': '' });
    expect(await uml(folder, 'src', ...args)).toMatchObject({
      code,
      error: expect.stringContaining(message),
    });
  });
});

test.each<Record<string, string>>([
  { 'src/Deck.java': 'class Deck {}', 'src/cards/Card.java': 'class Card {}' },
  {
    'src/patterns/Deck.ts': 'class Deck {}',
    'src/model/core/Seat.ts': '',
    'src/cards/Card.ts': 'class Card {}',
  },
])(
  "with no folder, a student's project is drawn as by `uml src`, from anywhere in it (%#)",
  async (files) => {
    const project = scratchFolder(files);
    expect((await uml(project, 'src')).code).toBe(0);
    expect((await uml(project, '--check')).code).toBe(0);
    expect((await uml(join(project, 'src/cards'), '--check')).code).toBe(0);
    expect((await uml(project, '--compare', 'uml/classes.puml')).code).toBe(0);
  },
);
