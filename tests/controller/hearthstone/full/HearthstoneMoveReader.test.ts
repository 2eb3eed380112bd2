import { expect, test } from '@jest/globals';
import { MOVE_READER } from '../../../../src/controller/core/play/MoveReader.js';
import { Words } from '../../../../src/controller/core/words/Words.js';
import { Readiness } from '../../../../src/model/hearthstone/minions/Readiness.js';
import {
  ally,
  attack,
  boar,
  card,
  choose,
  endTurn,
  enemy,
  enemyHero,
  footman,
  hearthstone,
  leader,
  newGame,
  power,
  scene,
  yeti,
} from '../../../model/hearthstone/full/scene.js';

function read(line: string, { game }: ReturnType<typeof scene>) {
  const reading = hearthstone
    .get(MOVE_READER)
    .read(new Words(line), game.viewFor(game.seatToAct()), game.legalMoves());
  if (reading.kind === 'moves') return reading.moves;
  return reading.kind === 'misread' ? reading.misreading : { candidates: reading.candidates };
}

/** The hand is shown as 1 Explosion, 2 Yéti, 3 Métamorphose. */
const usual = scene(
  {
    hand: ['polymorph', 'chillwind-yeti', 'arcane-explosion', 'chillwind-yeti'],
    field: [yeti(), boar(), boar()],
  },
  { hero: 'warrior', field: [leader(), yeti()] },
);

test.each([
  ['1', card('arcane-explosion')],
  ['2', card('chillwind-yeti')],
  ['YÉTI', card('chillwind-yeti')],
  ['arcanes', card('arcane-explosion')],
  ['3 e2', card('polymorph', enemy(1))],
  ['meta a1', card('polymorph', ally(0))],
  ['meta chef de raid', card('polymorph', enemy(0))],
  ['meta 3', card('polymorph', ally(2))],
  ['p h', power(enemyHero)],
  ['pouvoir 2', power(enemy(1))],
  ['boule guerrier', power(enemyHero)],
  ['A1, E2', attack(0, enemy(1))],
  ['a2 1', attack(1, enemy(0))],
  ['a3 héros', attack(2, enemyHero)],
  ['yeti yeti', attack(0, enemy(1))],
  ['sang chef', attack(1, enemy(0))],
  ['fin', endTurn],
  ['a1 end', endTurn],
])('"%s" is read as %j', (line, move) => {
  expect(read(line, usual)).toEqual([move]);
});

test.each([
  ['4', { kind: 'no-such-number', count: 3 }],
  ['a1 9', { kind: 'no-such-number' }],
  ['a0 h', { kind: 'unknown-word', word: 'a0' }],
  ['a1 dragon', { kind: 'unknown-word', word: 'dragon' }],
  ['2 h', { kind: 'extra-word', word: 'h' }],
  ['a1 h h', { kind: 'extra-word' }],
  ['meta yeti', { kind: 'ambiguous-word', choices: ['e2', 'a1'] }],
  ['meta 1', { kind: 'ambiguous-word', choices: ['e1', 'a1'] }],
])('"%s" is misread as %j', (line, misreading) => {
  expect(read(line, usual)).toMatchObject(misreading);
});

test('a part alone asks for the rest', () => {
  expect(read('a2', usual)).toEqual({
    candidates: [enemyHero, enemy(0), enemy(1)].map((target) => attack(1, target)),
  });
});

test('a name that is in the hand and on the field is the minion once the card cannot be paid for', () => {
  const table = scene({
    mana: 0,
    hand: ['chillwind-yeti'],
    field: [yeti({ readiness: Readiness.Sleeping }), yeti()],
  });
  expect(read('yeti', table)).toEqual({ candidates: [attack(1, enemyHero)] });
});

test('namesakes that differ must be told apart', () => {
  const table = scene({ field: [yeti(), yeti({ health: 1 })] });
  expect(read('yeti h', table)).toMatchObject({ kind: 'ambiguous-word', choices: ['a1', 'a2'] });
});

test('"tous" sends the ready minions at the hero, and no more than it takes', () => {
  const table = scene(
    { field: [boar({ readiness: Readiness.Sleeping }), yeti(), boar(), boar()] },
    { health: 5 },
  );
  expect(read('tous', table)).toEqual([attack(1, enemyHero), attack(2, enemyHero)]);
});

test('a hero is chosen by number or by name', () => {
  expect(['2', 'guer'].map((line) => read(line, newGame(1)))).toEqual([
    [choose('paladin')],
    [choose('warrior')],
  ]);
});

test('it leaves the rules to the model: an illegal move is read, and then refused', () => {
  const table = scene({ field: [yeti()] }, { field: [footman()] });
  expect(read('a1 h', table)).toEqual([attack(0, enemyHero)]);
  expect(read('tous', table)).toEqual([attack(0, enemyHero)]);
  expect(table.refusal(attack(0, enemyHero))).toBe('taunt-first');
});

test('the label of an empty place is read, and then refused', () => {
  const moves = [attack(3, enemyHero), attack(0, enemy(11)), card('polymorph', ally(3)), power(enemy(2))];
  expect(['a4 h', 'a1 e12', 'meta a4', 'p e3'].flatMap((line): unknown => read(line, usual))).toEqual(moves);
  expect(moves.map((move) => usual.refusal(move))).toEqual(moves.map(() => 'no-such-minion'));
});
