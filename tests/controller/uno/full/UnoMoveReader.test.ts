import { describe, expect, test } from '@jest/globals';
import { Words } from '../../../../src/controller/core/words/Words.js';
import { UnoMoveReader } from '../../../../src/controller/uno/full/UnoMoveReader.js';
import { Colour } from '../../../../src/model/uno/cards/Colour.js';
import type { CardName } from '../../../../src/model/uno/cards/faces.js';
import type { Move } from '../../../../src/model/uno/full/Move.js';
import type { Scenario } from '../../../../src/model/uno/full/Scenario.js';
import {
  B,
  C,
  card,
  catchOut,
  challenge,
  draw,
  GREEN,
  newGame,
  pass,
  scene,
  uno,
  UNO,
  usualSettings,
} from '../../../model/uno/full/scene.js';

type Table = ReturnType<typeof scene>;

function read(line: string, { game }: Table) {
  return uno.get(UnoMoveReader).read(new Words(line), game.viewFor(game.seatToAct()), game.legalMoves());
}

const moves = (move: Move) => ({ kind: 'moves', moves: [move] });

// Sorted: 1 red 5, 2 red skip, 3 yellow +2, 4 green reverse, 5 wild, 6 +4.
const table = scene('red 9', ['+4, wild, green reverse, yellow +2, red skip, red 5', 3, 3]);

test.each([
  [card('red 5'), ['1', 'r5', 'R5', 'rouge 5', 'red5', 'rou 5']],
  [
    card('red skip'),
    ['2', 'rp', 'rs', 'rouge passer', 'Red Skip', 'skip', 'Passer rouge', 'p r', 'skip red'],
  ],
  [card('yellow +2'), ['j+2', 'y +2', '+2', '+2 jaune', 'jaune']],
  [card('green reverse'), ['vi', 'gr', 'inv', 'vert inversion', 'Inversion verte', 'ver', 'gre', 'gr rev']],
  [card('wild', GREEN), ['5 vert', 'joker v', 'wild green', 'jok, vert', '5 joker vert']],
  [card('wild', { colour: Colour.Yellow }), ['joker j', 'wild y', '5 y', '5 joker j']],
  [card('+4', GREEN), ['6 v', '+4 vert', '+4v']],
  [card('blue 1'), ['b1', '1 bleu']],
  [card('green 2'), ['v 2', 've 2', 'ver 2', 'ver2', 'gr 2', 'gr2', 'gre 2', '2 ver', '2 gr']],
  [draw, ['p', 'piocher', 'D']],
  [pass, ['passer']],
  [catchOut, ['contre', 'contre uno', 'contre-UNO']],
  [challenge, ['contester', 'c']],
])('%j can be typed as %j', (move, lines) => {
  expect(lines.map((line) => read(line, table))).toEqual(lines.map(() => moves(move)));
});

test.each([
  ['7', { kind: 'no-such-number', count: 6 }],
  ['12', { kind: 'no-such-number', count: 6 }],
  ['violet', { kind: 'unknown-word', word: 'violet' }],
  ['bleu', { kind: 'none-in-hand', word: 'bleu' }],
  ['non', { kind: 'unknown-word', word: 'non' }],
  ['rouge', { kind: 'ambiguous-word', choices: ['5 rouge', 'passer rouge'] }],
  ['5 rouge', { kind: 'ambiguous-word', choices: ['rouge 5', 'joker rouge'] }],
  ['garder rouge', { kind: 'extra-word', word: 'rouge' }],
  ['r5 vite', { kind: 'extra-word', word: 'vite' }],
])('"%s" is no move: %j', (line, misreading) => {
  expect(read(line, table)).toMatchObject({ kind: 'misread', misreading });
});

test('the colour and the call go on the same line in any order, or are asked for', () => {
  const twoCards = scene('red 9', ['wild, red 1', 3]);
  for (const line of ['joker vert uno', 'uno joker vert', '2 uno v'])
    expect(read(line, twoCards)).toEqual(moves(card('wild', { ...GREEN, ...UNO })));
  expect(['joker', 'joker vert'].map((line) => read(line, twoCards).kind)).toEqual([
    'unfinished',
    'unfinished',
  ]);
  expect(read('joker vert non', twoCards)).toEqual(moves(card('wild', GREEN)));
});

test('"uno" alone must be told apart when it can go with either card', () => {
  expect(read('uno', scene('red 9', ['red 5, blue 9', 3]))).toMatchObject({
    misreading: { kind: 'ambiguous-word', choices: ['5 rouge uno', '9 bleu uno'] },
  });
});

test('strict-uno: a call that was not typed is forgotten', () => {
  const scenario: Scenario = { discardPile: ['red 9'], players: [{ hand: ['red 1', 'blue 2'] }, {}] };
  const strict = newGame({ scenario, settings: { ...usualSettings, strictUno: true } });
  expect(read('r1', strict)).toEqual(moves(card('red 1')));
  expect(read('uno', strict)).toEqual(moves(card('red 1', UNO)));
});

test('a 7 that swaps takes the number of a player, which is only asked for if there is a choice', () => {
  const swapping = (hands: number[]) =>
    scene('red 9', ['red 7, blue 1, blue 2', ...hands], { rules: ['seven-zero'] });
  expect(read('r7 3', swapping([3, 3]))).toEqual(moves(card('red 7', { target: C })));
  expect(read('r7', swapping([3, 3])).kind).toBe('unfinished');
  expect(read('r7', swapping([3]))).toEqual(moves(card('red 7', { target: B })));
});

test('"oui" and "non" answer the question of the moment', () => {
  const game = scene('red 9', ['blue 1', 3], { drawPile: ['+4'] });
  game.play(draw);
  expect(read('oui vert non', game)).toEqual(moves(card('+4', GREEN)));
  expect(read('non', game)).toEqual(moves(pass));
  game.play(card('+4', GREEN));
  expect(read('oui', game)).toEqual(moves(catchOut));
  expect(read('non', game)).toEqual(moves(pass));
  game.play(pass);
  expect(read('non', game)).toEqual(moves(draw));
});

describe('"y"', () => {
  const afterDrawing = (drawn: CardName, hand = 'blue 1, blue 2') => {
    const game = scene('yellow 9', [hand, 3], { drawPile: [drawn] });
    game.play(draw);
    return game;
  };

  test('is yes to a drawn card, to a catch and to the call', () => {
    expect(read('y', afterDrawing('red 9'))).toEqual(moves(card('red 9')));
    const game = afterDrawing('red 9', 'blue 1');
    for (const line of ['y y', 'r9 y']) expect(read(line, game)).toEqual(moves(card('red 9', UNO)));
    game.play(card('red 9'));
    expect(read('y', game)).toEqual(moves(catchOut));
  });

  test('is yes to a jump-in', () => {
    const game = scene('red 9', ['red 1, blue 1, blue 2', 'blue 3', 'red 1'], { rules: ['jump-in'] });
    game.play(card('red 1'));
    expect(read('y', game)).toEqual(moves(card('red 1')));
  });

  test('is yellow before a symbol, where a colour is awaited, and on a turn', () => {
    const yellow = { colour: Colour.Yellow };
    expect(read('y 2', afterDrawing('yellow 2'))).toEqual(moves(card('yellow 2')));
    expect(read('y y y', afterDrawing('wild', 'blue 1'))).toEqual(moves(card('wild', { ...yellow, ...UNO })));
    expect(read('y', scene('red 9', ['red 1, yellow 2, blue 3', 3]))).toEqual(moves(card('yellow 2')));
  });
});
