import { describe, expect, test } from '@jest/globals';
import { run, scratch } from '../../../support/run.js';
import { emptyLines } from '../../../support/ScriptedTerminal.js';
import { duel, readSave } from './files.js';

/** Types some lines, and returns the moves that were played. */
async function type(lines: string[], args = duel()) {
  const result = await run([...args, '--save', scratch('game.json')], lines);
  return {
    ...result,
    moves: readSave(scratch('game.json'))
      .moves.filter(({ seat }) => seat === 0)
      .map(({ move }) => move),
  };
}

const attack = (attacker: number, target: number) => ({ kind: 'attack', attacker, target });

describe('an attack', () => {
  test.each([
    [['1 3']],
    [['draca herbi']],
    [['  DRACAUFEU,3 ']],
    [['draca', 'herbi']],
    [['1', '3']],
    [['']],
    [['1', '']],
  ])('can be typed as %j', async (lines) => {
    const { moves, text } = await type(lines);
    expect(moves).toEqual([attack(0, 2)]);
    expect(text).toContain('Dracaufeu attaque Herbizarre : 40 dégâts (avantage), reste 60 PV.');
  });

  test('a name alone asks for the target, and suggests one for that attacker', async () => {
    const { text, moves } = await type(['mime']);
    expect(text).toContain('Cible pour M. Mime : 1 Mew ou 3 Herbizarre ?');
    expect(text).toMatch(/\[Entrée : M\. Mime attaque \w+\] >\n\nPartie sauvegardée/);
    expect(moves).toEqual([]);
  });

  test('a wrong target is asked for again, and annuler gives up the attacker', async () => {
    expect((await type(['2', 'zzz', '2', 'annuler', '1 1'])).moves).toEqual([attack(0, 0)]);
  });
});

test('several cards are placed in one line, by the numbers that the hand shows', async () => {
  const { moves } = await type(['1 3 ab'], duel({ field: [], hand: ['Onix', 'Abo', 'Stari', 'Ponyta'] }));
  expect(moves).toEqual(['Onix', 'Stari', 'Abo'].map((name) => ({ kind: 'place', name })));
});

test('auto finishes the turn, and no more', async () => {
  const { moves, text } = await type(['auto']);
  expect(moves).toHaveLength(2);
  expect(text).toContain('Tour 3 · À vous de jouer');
});

test.each([[['fin']], [['END']], [['1', 'fin']]])('%j passes the remaining attacks', async (lines) => {
  expect((await type(lines)).moves).toEqual([{ kind: 'end-turn' }]);
});

test.each([
  ['blabla', '« blabla » ne désigne rien ici. Tapez Dracaufeu, M. Mime ou aide.'],
  ['\u001b[31m', '« \ufffd[31m » ne désigne rien ici.'],
  ['9 1', "Il n'y a pas de numéro 9 : choisissez de 1 à 3."],
  ['3', 'Votre emplacement 3 est vide.'],
  ['1 2', "L'emplacement adverse 2 est vide."],
  ['mime 1', 'M. Mime a déjà attaqué pendant ce tour.'],
  ['1 1 1', '« 1 » est de trop.'],
  [`1 3${' '.repeat(998)}`, 'Ligne trop longue : 1000 caractères au plus.'],
  ['sauver', 'Donnez un nom à la copie'],
])('a mistake is answered, and costs nothing (%#)', async (line, answer) => {
  const { code, flat, moves } = await type(['2 1', line, '1 3']);
  expect(flat).toContain(`✗ ${answer}`);
  expect(code).toBe(0);
  expect(moves).toEqual([attack(1, 0), attack(0, 2)]);
});

test.each([
  ['fin', "Placez d'abord un Pokémon"],
  ['1 1', "Onix n'est plus dans votre main."],
  ['1 2 3 4', '« 4 » est de trop.'],
])('while placing, "%s" is refused whole', async (line, answer) => {
  const { text, moves } = await type([line], duel({ field: [], hand: ['Onix', 'Abo', 'Stari', 'Ponyta'] }));
  expect(text.includes(answer)).toBe(true);
  expect(moves).toEqual([]);
});

test.each([
  [['aide', 'help', '?'], 'Ce que vous pouvez taper'],
  [['regles', 'Règles', 'rules'], 'Règles de POOkemon'],
  [['conseil', 'hint'], 'Conseil : '],
  [['annuler', 'undo'], "Il n'y a aucun coup à annuler."],
])('%j answer without playing', async (words, answer) => {
  const { text, moves } = await type(words);
  expect(text.split(answer).length - 1).toEqual(words.length);
  expect(moves).toEqual([]);
});

test.each(['quitter', 'quit'])('%s leaves at once', async (word) => {
  const { code, text, moves } = await type([word, '1 3']);
  expect(code).toBe(0);
  expect(moves).toEqual([]);
  expect(text).toContain('Pour la reprendre : pookemon resume');
});

test('hints and undone moves do not alter the course of a game', async () => {
  const args = ['--seed', '3', '--deck-size', '4'];
  await run([...args, '--save', scratch('plain.json')], emptyLines());
  const detours = Array.from({ length: 8 }, () => ['conseil', '', 'annuler', '']).flat();
  await run([...args, '--save', scratch('detours.json')], [...detours, ...Array<string>(200).fill('')]);
  expect(readSave(scratch('detours.json'))).toEqual(readSave(scratch('plain.json')));
});
