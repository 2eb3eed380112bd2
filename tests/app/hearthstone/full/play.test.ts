import { expect, test } from '@jest/globals';
import { writeFileSync } from 'node:fs';
import { HERO_NAMES } from '../../../../src/model/hearthstone/names.js';
import { run, scratch } from '../../../support/run.js';
import { emptyLines, ScriptedTerminal } from '../../../support/ScriptedTerminal.js';

const play = (args: string[], input: Parameters<typeof run>[1]) =>
  run(['play', 'hearthstone', ...args], input);

test('empty lines alone choose a hero and finish a game, which then replays', async () => {
  const save = scratch('game.json');
  const { code, flat } = await play(['--seed', '3', '--save', save], emptyLines());
  expect(code).toBe(0);
  expect(flat).toEqual(expect.stringMatching(/Vous prenez le .* Vous avez (gagné|perdu)/));
  expect(await run(['replay', save])).toMatchObject({ code: 0, error: '' });
});

test('the choice of a hero can be undone, and is kept in the save', async () => {
  await play(['--seed', '5'], ['mage', 'annuler', 'guerrier', 'quitter']);
  expect((await run(['resume'], [])).flat).toContain('Vous · Guerrier');
});

test.each(HERO_NAMES)('--heroes seats a %s without asking', async (hero) => {
  const { flat } = await play(['--seed', '1', '--heroes', `${hero},mage`, '--lang', 'en'], []);
  expect(flat.toLowerCase()).toContain(`you take the ${hero}`);
  expect(flat).not.toContain('Choose your hero');
});

test('a misspelt hero is a wrong call, with the nearest name', async () => {
  const { code, error } = await play(['--heroes', 'mage,paladim'], []);
  expect(code).toBe(2);
  expect(error).toEqual(expect.stringContaining('paladin'));
});

test('the puzzle is solved by hand, through a refusal, a topic and a move in two parts', async () => {
  const lines = ['a1 h', 'aide consé', 'consé', 'a2', 'avocat', 'loup', 'béné a1', 'tous'];
  const { flat } = await play(['--scenario', 'coup-de-grace'], lines);
  expect(flat).toContain("Il faut d'abord attaquer un serviteur qui a Provocation.");
  expect(flat).toContain('Consécration (4 mana) 2 dégâts à tous les ennemis');
  expect(flat).toContain('Cible pour a2 Yéti : e1 Avocat ?');
  expect(flat).toContain('Vous avez gagné !');
});

test('between two humans, the screen is cleared of one hand before the other player looks', async () => {
  const terminal = new ScriptedTerminal(['', 'fin', ''], true);
  await play(['--scenario', 'quatre-patrons', '--players', 'human,human'], terminal);
  const [, first = '', handOver = '', second = ''] = terminal.screens.map((screen) => screen.join('\n'));
  expect(
    [first, handOver, second].map((screen) => [/Bénédiction/.test(screen), /Métamorphose/.test(screen)]),
  ).toEqual([
    [true, false],
    [false, false],
    [false, true],
  ]);
});

test('--explain shows the four patterns, and names the minion that changes', async () => {
  const lines = ['champion', 'béné a2', 'chef'];
  const { flat } = await play(['--scenario', 'quatre-patrons', '--explain'], lines);
  for (const trace of [
    'State WaitingState → PlayingState',
    'State Recrue · SleepingState → ReadyState',
    'State Champion · SleepingState → ReadyState',
    'à AuraKeeper',
    'à Journal',
    'Paladin a créé',
  ])
    expect(flat).toContain(trace);
  expect(flat.match(/(?<=Decorator )\S+ = \S+/g)).toEqual([
    'Champion = Lifesteal(Charge(PrintedTraits))',
    'Champion = Blessing(Lifesteal(Charge(PrintedTraits)))',
    'Chef = Leadership(PrintedTraits)',
  ]);
});

test('--explain tells no layer again after an undo', async () => {
  const lines = ['champion', 'chef', 'annuler', 'a1 e1'];
  const { flat } = await play(['--scenario', 'quatre-patrons', '--explain'], lines);
  expect(flat.match(/Decorator/g)).toHaveLength(2);
  expect(flat).toContain('State Recrue · ReadyState → ExhaustedState');
});

test('a crowded scenario plays to its end', async () => {
  const { code, text } = await run([
    'simulate',
    'hearthstone',
    '--scenario',
    'foule',
    '--players',
    'random,random',
    '--games',
    '2',
    '--json',
  ]);
  expect([code, JSON.parse(text)]).toMatchObject([0, { games: 2 }]);
});

test('the turn limit ends a simulated game in a draw', async () => {
  const { text } = await run(['simulate', 'hearthstone', '--games', '3', '--turn-limit', '4', '--json']);
  expect(JSON.parse(text)).toMatchObject({ draws: 3, means: { turns: 4 } });
});

test.each(['tous', 'a1 h'])('"%s" with an empty field says that no minion is ready', async (line) => {
  const { flat } = await play(['--seed', '3', '--heroes', 'mage,paladin'], [line]);
  expect(flat).toContain("Vous n'avez aucun serviteur prêt à attaquer");
});

test('the story calls the hero of the only human "votre héros"', async () => {
  const story = async (players: string) =>
    (
      await play(
        ['--seed', '3', '--heroes', 'mage,paladin', '--players', players],
        Array<string>(8).fill('fin'),
      )
    ).flat;
  const alone = await story('human,expert');
  expect(alone).toContain('attaque votre héros');
  expect(alone).not.toContain('attaque le héros');
  expect(await story('expert,expert')).not.toContain('votre héros');
});

test('a watched game between two Warriors that only gain armour ends in a draw', async () => {
  const path = scratch('armour.js');
  const choice = "moves.find(({ kind }) => kind === 'use-power') ?? moves.at(-1)";
  writeFileSync(path, `export default { decide: ({ moves }) => ({ move: ${choice} }) };`);
  const { text } = await run(['hearthstone', '--heroes', 'warrior,warrior', '--players', `${path},${path}`]);
  expect(text.includes('Match nul')).toBe(true);
  expect(text.includes('Tour 500')).toBe(true);
  expect(text.includes('Tour 501')).toBe(false);
});
