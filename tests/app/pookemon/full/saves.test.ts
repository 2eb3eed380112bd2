import { describe, expect, jest, test } from '@jest/globals';
import fc from 'fast-check';
import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, utimesSync } from 'node:fs';
import { FileOpener } from '../../../../src/storage/core/FileOpener.js';
import { packagePath } from '../../../../src/storage/core/packageRoot.js';
import { run, runBuilt, scratch } from '../../../support/run.js';
import { emptyLines } from '../../../support/ScriptedTerminal.js';
import { duel, enter, readSave, write } from './files.js';

const SHORT = ['--deck-size', '4'];
const text = (path: string) => readFileSync(path, 'utf8');
const automaticSaves = () =>
  readdirSync(scratch('saves'))
    .filter((file) => file.endsWith('.json'))
    .map((file) => scratch('saves', file));

async function unfinished(name = 'game.json', seed = 1) {
  await run([...SHORT, '--seed', String(seed), '--save', scratch(name)], enter(5));
  return scratch(name);
}

test('a game that is cut anywhere and resumed ends as the uninterrupted one does', async () => {
  let count = 0;
  const games = fc.record({
    seed: fc.nat(),
    rival: fc.constantFrom('classic', 'random'),
    cuts: fc.array(fc.nat(12), { minLength: 1, maxLength: 3 }),
  });
  await fc.assert(
    fc.asyncProperty(games, async ({ seed, rival, cuts }) => {
      const whole = scratch(`whole${count}.json`);
      const cut = scratch(`cut${count++}.json`);
      const args = [...SHORT, '--seed', String(seed), '--players', `human,${rival}`];
      await run([...args, '--save', whole], emptyLines());
      await run([...args, '--save', cut], []);
      for (const lines of cuts) await run(['resume', cut], enter(lines));
      await run(['resume', cut], emptyLines());
      expect(readSave(whole).finished).toBe(true);
      expect(readSave(cut)).toEqual(readSave(whole));
    }),
    { seed: 5, numRuns: 8 },
  );
});

test('a save of format 1 opens, replays, undoes to its start, and plays to an end', async () => {
  copyFileSync(packagePath('tests/app/pookemon/full/fixtures/save-v1.json'), scratch('old.json'));
  expect(await run(['replay', scratch('old.json')])).toMatchObject({ code: 0, error: '' });
  const { flat } = await run(['resume', scratch('old.json')], Array<string>(13).fill('annuler'));
  expect(flat).toMatch(/Tour 6 · À vous de jouer.*Ouverture · À vous de jouer.*aucun coup à annuler/);
  expect((await run(['resume', scratch('old.json')], emptyLines())).text).toMatch(/Vous avez (gagné|perdu)/);
});

describe('resume with no file', () => {
  test('takes the latest unfinished game, wherever it was saved', async () => {
    await run([...SHORT, '--seed', '11'], enter(2));
    utimesSync(automaticSaves()[0] ?? '', 1, 1);
    await unfinished('elsewhere.json', 22);
    await run([...SHORT, '--seed', '33'], emptyLines());
    expect((await run(['resume'], emptyLines())).text).toContain('reprise de la partie, graine 22');
    expect((await run(['resume'], emptyLines())).text).toContain('reprise de la partie, graine 11');
    expect(await run(['resume'])).toMatchObject({
      code: 1,
      error: expect.stringContaining('aucune partie à reprendre'),
    });
  });

  test('parses none of the finished games that it passes over', async () => {
    utimesSync(await unfinished('saves/old.json', 11), 1, 1);
    await run([...SHORT, '--save', scratch('finished.json')], emptyLines());
    for (let copy = 0; copy < 20; copy++)
      copyFileSync(scratch('finished.json'), scratch(`saves/${copy}.json`));
    const open = jest.spyOn(FileOpener.prototype, 'open');
    expect((await run(['resume'])).text).toContain('graine 11');
    expect(open).toHaveBeenCalledTimes(1);
    open.mockRestore();
  });

  test('names a damaged save, and goes on to the next', async () => {
    await run([...SHORT, '--seed', '11']);
    write('saves/damaged.json', '{"format": "pook');
    const { code, text: shown, error } = await run(['resume']);
    expect(code).toBe(0);
    expect(shown.includes('graine 11')).toBe(true);
    expect(error).toMatch(/damaged\.json.*tronqué/);
  });
});

describe('no unfinished game is destroyed', () => {
  test('by a new one', async () => {
    await Promise.all([1, 1, 1].map((seed) => run([...SHORT, '--seed', String(seed)], enter(2))));
    expect(automaticSaves()).toHaveLength(3);
  });

  test('by --save, which may only replace a finished game', async () => {
    const path = await unfinished();
    const before = text(path);
    expect(await run(['--save', path])).toMatchObject({
      code: 1,
      error: expect.stringContaining('partie inachevée'),
    });
    expect(text(path)).toBe(before);
    await run(['resume', path], emptyLines());
    expect((await run(['--save', path])).code).toBe(0);
    expect(readSave(path).finished).toBe(false);
  });

  test('by two runs of the same file: one of them moves to a file of its own', async () => {
    const path = await unfinished();
    const runs = await Promise.all([run(['resume', path], ['fin', 'fin']), run(['resume', path], enter(4))]);
    expect(runs.filter(({ flat }) => flat.includes('Une autre partie utilise le même fichier'))).toHaveLength(
      1,
    );
    const passed = [path, ...automaticSaves()].map((file) => text(file).includes('end-turn'));
    expect(passed.sort()).toEqual([false, true]);
  });

  test('nor is a file that is no save', async () => {
    const path = write('notes.txt', 'my notes');
    expect(await run(['--save', path])).toMatchObject({
      code: 1,
      error: expect.stringContaining("n'est pas écrasé"),
    });
    expect((await run(SHORT, [`sauver ${path}`])).flat).toContain('ce fichier existe déjà');
    expect(text(path)).toBe('my notes');
  });
});

test('sauver NAME keeps a copy, which resuming leaves as it is', async () => {
  await run(
    [...SHORT, '--seed', '1'],
    [...enter(2), 'sauver Ma démo', ...enter(2), 'sauver Ma démo', ...enter(3)],
  );
  const copy = scratch('saves/copies/Ma démo.json');
  const before = text(copy);
  expect(readSave(copy).moves.filter(({ seat }) => seat === 0)).toHaveLength(4);
  expect((await run(['resume', 'Ma démo'], emptyLines())).text).toMatch(/Vous avez (gagné|perdu)/);
  expect(text(copy)).toBe(before);
});

test.each([
  ['--seed', '2'],
  ['--players', 'human,random'],
  ['--deck-size', '5'],
])('sauver does not replace the copy of a game that starts alike, but has another %s', async (...option) => {
  await run(duel(), ['sauver demo']);
  const copy = scratch('saves/copies/demo.json');
  const before = text(copy);
  expect((await run([...duel(), ...option], ['sauver demo'])).flat).toContain('ce fichier existe déjà');
  expect(text(copy)).toBe(before);
});

test('a game that is resumed with other players still replaces its own copy', async () => {
  await run(duel(), ['sauver demo']);
  await run(['resume', 'demo', '--players', 'human,random'], ['sauver demo']);
  expect(readSave(scratch('saves/copies/demo.json')).players).toEqual(['human', 'random']);
});

test.each(['quoi?', 'nul', 'CON.old', '12:30', 'a|b'])('sauver %s is refused on Windows', async (name) => {
  const { platform } = process;
  Object.defineProperty(process, 'platform', { value: 'win32' });
  const { flat } = await run(SHORT, [`sauver ${name}`]).finally(() => {
    Object.defineProperty(process, 'platform', { value: platform });
  });
  expect(flat).toContain('Windows refuse ce nom');
  expect(existsSync(scratch('saves/copies'))).toBe(false);
});

test('resume NAME finds the copy, even beside a folder of that name', () => {
  mkdirSync(scratch('demo'));
  runBuilt([], 'sauver demo\n');
  expect(runBuilt(['resume', 'demo'])).toMatchObject({ code: 0, error: '' });
});

test('at the prompt as in a shell, ~ is the home folder', () => {
  runBuilt([], 'sauver ~/x.json\n', { HOME: scratch('home'), USERPROFILE: scratch('home') });
  expect(existsSync(scratch('home/x.json'))).toBe(true);
  expect(existsSync(scratch('~'))).toBe(false);
});

test('a save that cannot be written is reported once, and play goes on', async () => {
  const { code, flat } = await run([...SHORT, '--save', `${write('file', 'x')}/game.json`], emptyLines());
  expect(flat.split("La partie n'a pas pu être sauvegardée").length - 1).toBe(1);
  expect(flat).toContain("une partie du chemin n'est pas un dossier");
  expect(code).toBe(0);
  expect(/Vous avez (gagné|perdu)/.test(flat)).toBe(true);
});

test('a save that names a strategy file runs no code: the players must be given again', async () => {
  const strategy = write('mine.js', 'throw new Error("loaded")');
  const path = write('foreign.json', { ...readSave(await unfinished()), players: ['human', strategy] });
  expect(await run(['resume', path])).toMatchObject({ code: 1, error: expect.stringContaining('--players') });
  expect((await run(['resume', path, '--players', 'human,random'])).code).toBe(0);
  expect(readSave(path).players).toEqual(['human', 'random']);
});

test('a save whose moves no longer replay resumes, and undo says where it stops', async () => {
  const save = readSave(await unfinished());
  const { code, flat } = await run(
    ['resume', write('edited.json', { ...save, moves: save.moves.slice(1) })],
    ['annuler'],
  );
  expect(code).toBe(0);
  expect(flat.includes('Impossible de remonter avant la reprise')).toBe(true);
});
