import { expect, test } from '@jest/globals';
import { run, scratch } from '../../../support/run.js';
import { readSave, write } from './files.js';

const card = (name: string, health = 200, more = {}) => ({
  name,
  affinity: 'air',
  attack: 30,
  maxHealth: 200,
  health,
  ...more,
});
const ALLIES = [card('Abo'), card('Mew'), card('Onix')];
const enemies = (health: number) => [card('Roucool', health), card('Rattata'), card('Racaillou')];
let games = 0;

/** The first player's moves after these lines, as `attacker>target`, counted from 1. */
async function play(lines: string[], mine: object = {}, theirs: object[] = enemies(200), ...args: string[]) {
  const players = [{ field: ALLIES, ...mine }, { field: theirs }];
  const scenario = write('turn.json', { seed: 1, position: { players } });
  const save = scratch(`${games++}.json`);
  const { flat, error } = await run(['--scenario', scenario, '--save', save, ...args], lines);
  expect(error).toBe('');
  const own = readSave(save).moves.filter(({ seat }) => seat === 0);
  const moves = own.map(({ move }) =>
    move.kind === 'attack' ? `${move.attacker + 1}>${move.target + 1}` : move.kind,
  );
  return { flat, moves: moves.join(' ') };
}

test.each([
  ['1 1 2 1 3 1', 200, '1>1 2>1 3>1'],
  ['onix ratt, abo rou', 200, '3>2 1>1'],
  ['1 2 fin', 200, '1>2 end-turn'],
  ['tous 2', 200, '1>2 2>2 3>2'],
  ['all roucool end', 200, '1>1 2>1 3>1'],
  ['2 3 tous 1', 200, '2>3 1>1 3>1'],
  ['tous 1', 30, '1>1'],
  ['tous 1 3', 30, '1>1 2>3 3>3'],
  ['tous 1 fin', 30, '1>1 end-turn'],
  ['1 1 2 1 3 2', 30, '1>1 3>2'],
])('"%s", against a first enemy with %d health, plays %s', async (line, health, moves) => {
  expect((await play([line], {}, enemies(health))).moves).toBe(moves);
});

test.each([
  ['1 1 1 2', 'Abo a déjà attaqué'],
  ['1 1 2', '« 2 » est de trop'],
  ['1 1 2 1 3 1 1 1', '« 1 » est de trop'],
  ['1 1 2 9', 'pas de numéro 9'],
  ['tous', 'Ajoutez une cible'],
  ['tous pika', '« pika » ne désigne rien'],
])('"%s" plays nothing, and says why', async (line, cause) => {
  expect(await play([line])).toEqual({ moves: '', flat: expect.stringContaining(cause) });
});

test('a line that wins before its end wins', async () => {
  expect((await play(['1 1 2 1 3 1'], {}, [card('Roucool', 30)])).flat).toContain('Vous avez gagné');
});

test('a placement and a power go on the same line as the attacks', async () => {
  const mine = { field: [card('Abo', 50, { power: 'full-heal' }), card('Mew')], hand: [card('Onix')] };
  const { moves } = await play(['onix p 1 1 onix 2 tous 1'], mine, enemies(200));
  expect(moves).toBe('place use-power 3>2 1>1 2>1');
});

test.each(['tous 1', '1 1 2 2', 'auto'])('annuler takes back the whole of "%s"', async (line) => {
  expect((await play(['3 3', line, 'annuler'])).moves).toBe('3>3');
});

test('between humans, the other player reads neither an undone line nor the notice, and misses nothing else', async () => {
  const { flat } = await play(
    ['1 1', '2 2', 'annuler', 'tous 3'],
    {},
    enemies(200),
    '--players',
    'human,human',
  );
  const [mine = '', theirs = ''] = flat.split('Passez le clavier à Joueur 2');
  expect(mine.includes('est annulé')).toBe(true);
  expect(theirs.includes('est annulé')).toBe(false);
  expect(theirs.match(/\w+ attaque R\w+/g)?.slice(0, 3)).toEqual([
    'Abo attaque Roucool',
    'Mew attaque Racaillou',
    'Onix attaque Racaillou',
  ]);
});

test('between humans, a look at the deck cannot be taken back', async () => {
  const mine = { field: [card('Abo', 200, { power: 'cheat' }), ...ALLIES.slice(1)], hand: 5, deck: 4 };
  const { flat, moves } = await play(['p 1 1', 'annuler'], mine, enemies(200), '--players', 'human,human');
  expect(moves).toBe('use-power pick');
  expect(flat.includes('a montré une carte cachée')).toBe(true);
});
