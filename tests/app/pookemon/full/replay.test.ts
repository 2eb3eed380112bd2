import { expect, test } from '@jest/globals';
import { readFileSync } from 'node:fs';
import { run, scratch } from '../../../support/run.js';
import { emptyLines, ScriptedTerminal } from '../../../support/ScriptedTerminal.js';
import { readSave, write } from './files.js';

async function played() {
  const { text } = await run(
    ['--seed', '1', '--deck-size', '3', '--save', scratch('game.json')],
    emptyLines(),
  );
  return { text, path: scratch('game.json') };
}

const story = (text: string) =>
  text.split('\n').filter((line) => /^(Tour \d|Vous avez| {2}\D)/.test(line) && !/ PV {2}att/.test(line));

test('in a pipe, a replay tells the whole game as it was played, and leaves the file alone', async () => {
  const { text, path } = await played();
  const before = readFileSync(path, 'utf8');
  const replay = await run(['replay', path]);
  expect(story(text).length).toBeGreaterThan(30);
  expect(replay.code).toBe(0);
  expect(story(replay.text)).toEqual(story(text));
  expect((await run(['replay'])).text).toEqual(replay.text);
  expect(readFileSync(path, 'utf8')).toEqual(before);
});

test('the replay of an unfinished game says how to resume that very game', async () => {
  await run(['--seed', '1'], ['', 'sauver demo']);
  expect((await run(['replay', 'demo'])).text).toMatch(/pookemon resume demo$/);
  expect((await run(['replay'])).text).toMatch(/pookemon resume$/);
});

test('in a terminal, it steps forwards and backwards, and jumps', async () => {
  const { path } = await played();
  const terminal = new ScriptedTerminal(['8', '', 'r', 'zzz', 'fin', 'debut', 'r', 'quitter'], true);
  await run(['replay', path], terminal);
  const total = readSave(path).moves.length;
  expect(terminal.screens.map((screen) => screen.at(-1))).toEqual(
    [0, 8, 9, 8, 8, total, 0, 0].map((move) => `Coup ${move} sur ${total} >`),
  );
  expect(terminal.screens[3]).toEqual(terminal.screens[1]);
  expect(terminal.screens[2]).not.toEqual(terminal.screens[1]);
  expect(terminal.screens[5]?.join()).toMatch(/Vous avez (gagné|perdu)/);
});

test('it says where the moves part from the saved position, and exits with 1', async () => {
  const save = readSave((await played()).path);
  const refused = await run([
    'replay',
    write('a.json', { ...save, moves: save.moves.toSpliced(7, 0, ...save.moves.slice(6, 7)) }),
  ]);
  expect(refused).toMatchObject({
    code: 1,
    error: expect.stringContaining("le coup 8 (tour 1) n'est plus jouable"),
  });
  const other = await run(['replay', write('b.json', { ...save, current: { ...save.current, attacks: 1 } })]);
  expect(other).toMatchObject({ code: 1, error: expect.stringContaining('« attacks » est différent') });
});

test('it takes --explain', async () => {
  const { text } = await run(['replay', (await played()).path, '--explain']);
  expect(text).toContain('PlacementPhase → AttackPhase');
  expect(text).toContain('RandomPokemonFactory a créé');
});
