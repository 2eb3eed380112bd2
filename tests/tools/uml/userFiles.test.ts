import { describe, expect, test } from '@jest/globals';
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, symlinkSync, unlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BUILT } from '../../support/spawnBuilt.js';
import { runIn } from '../runIn.js';
import { scratchFolder } from '../scratchFolder.js';

const CLASSES = join('uml', 'classes.puml');

async function drawnProject() {
  const folder = scratchFolder({ 'src/Deck.java': 'class Deck {}' });
  const uml = (...args: string[]) => runIn(folder, 'uml', 'src', ...args);
  const read = (path: string) => readFileSync(join(folder, path), 'utf8');
  const edit = (path: string, from: string | RegExp, to: string) => {
    writeFileSync(join(folder, path), read(path).replace(from, to));
  };
  await uml();
  return { folder, uml, read, edit };
}

test.each([
  ['a note', '@enduml', 'note "À moi" as N\n@enduml'],
  ['another title', /title .*/, 'title Notre jeu'],
  ['a comment after its end', /$/, "' À revoir\n"],
])('a diagram with %s is named, and nothing is written', async (_, from, to) => {
  const { uml, read, edit } = await drawnProject();
  edit(CLASSES, from, to);
  edit('src/Deck.java', 'Deck', 'Hand');
  const before = [read(CLASSES), read('uml/overview.puml')];
  expect(await uml()).toMatchObject({
    code: 1,
    error: expect.stringContaining(`${CLASSES} does not come from this command, or has been changed`),
  });
  expect([read(CLASSES), read('uml/overview.puml')]).toEqual(before);
});

test.each([
  [CLASSES, 'mine.puml'],
  [CLASSES, 'not-yet.puml'],
  ['out', ''],
])('nothing is written through a link from %s to "%s"', async (path, target) => {
  const outside = scratchFolder({ 'mine.puml': 'mine' });
  const { folder, uml } = await drawnProject();
  unlinkSync(join(folder, CLASSES));
  symlinkSync(join(outside, target), join(folder, path));
  expect((await uml('--out', path === 'out' ? 'out' : 'uml')).error).toContain(`${path} is a link`);
  expect(readdirSync(outside)).toEqual(['mine.puml']);
  expect(readFileSync(join(outside, 'mine.puml'), 'utf8')).toBe('mine');
});

describe('a diagram of version 0.1, which has no fingerprint,', () => {
  const SEAL = / sealed \w+/;

  test('is given one if the code still gives the same text, and then follows the code', async () => {
    const { uml, read, edit } = await drawnProject();
    edit(CLASSES, SEAL, '');
    expect((await uml()).code).toBe(0);
    edit('src/Deck.java', 'Deck', 'Hand');
    await uml();
    expect(read(CLASSES)).toContain('"Hand"');
  });

  test('is otherwise refused once, with the remedy', async () => {
    const { folder, uml, read, edit } = await drawnProject();
    edit(CLASSES, SEAL, '');
    edit('src/Deck.java', 'Deck', 'Hand');
    expect((await uml()).error).toMatch(
      /classes.puml comes from version 0.1.*Rename what you want to keep, delete/,
    );
    expect(read(CLASSES)).toContain('"Deck"');
    unlinkSync(join(folder, CLASSES));
    expect((await uml()).code).toBe(0);
  });
});

test('real classes are drawn whatever their names, and what is skipped is named', async () => {
  const folder = scratchFolder({
    'src/TestDeForce.java': 'class TestDeForce {}',
    'src/dist/Distance.java': 'package dist; class Distance {}',
    'src/DeckTest.java': 'import org.junit.Test; class DeckTest {}',
  });
  symlinkSync(scratchFolder({ 'Card.java': 'class Card {}' }), join(folder, 'src/commun'), 'junction');
  const { error } = await runIn(folder, 'uml', 'src');
  const drawn = readFileSync(join(folder, CLASSES), 'utf8').match(/(?<=class ")\w+/g);
  expect(drawn?.sort()).toEqual(['Distance', 'TestDeForce']);
  expect(error).toMatch(/src.commun is a link.*not drawn: src.DeckTest.java/);
});

test('with too little memory for the Java parser, there is a message and no stack trace', () => {
  const cwd = scratchFolder({ 'Deck.java': 'class Deck {}' });
  const args = ['--wasm-max-mem-pages=1', BUILT, 'uml', '.', '--lang', 'en'];
  const { status, stderr } = spawnSync(process.execPath, args, { cwd, encoding: 'utf8' });
  expect(status).toBe(1);
  expect(stderr).toEqual(expect.stringMatching(/^Memory is short.*\n$/));
});
