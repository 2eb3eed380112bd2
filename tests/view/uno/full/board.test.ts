import { expect, test } from '@jest/globals';
import { type Audience, SPECTATOR } from '../../../../src/model/core/Audience.js';
import { BOARD_PAINTER, type BoardForm } from '../../../../src/view/core/play/BoardPainter.js';
import { PROMPTER } from '../../../../src/view/core/play/Prompter.js';
import { width } from '../../../../src/view/core/text/layout.js';
import { unpainted } from '../../../../src/view/core/text/paint.js';
import { A, B, C, card, GREEN, scene, uno } from '../../../model/uno/full/scene.js';

const castOfSize = (seats: number) =>
  Array.from({ length: seats }, (_, seat) => ({
    name: seat === 0 ? 'Vous' : `Ordinateur ${seat + 1}`,
    isYou: seat === 0,
  }));

function painted({ game }: ReturnType<typeof scene>, form: BoardForm, audience: Audience = A) {
  const view = game.viewFor(audience);
  return uno
    .get(BOARD_PAINTER)
    .paint(view, castOfSize(view.order.seats), form)
    .map((line) => unpainted(line).trimEnd());
}

test('without any colour, the board still says each colour, who plays and which cards fit', () => {
  const table = scene('green wild', ['wild, green skip, red 5', 1, 12], {
    direction: -1,
    rounds: [{ winner: C, points: 120 }],
  });
  expect(painted(table, 'compact')).toEqual([
    '━━ Manche 2 · À vous de jouer ━━━━━━━━━━━━━━━━━━━━━ « scores » · objectif 500 ━━',
    '▶ 1 Vous              3 cartes    0 pts   2 Ordinateur 2       1 carte    0 pts',
    '  3 Ordinateur 3     12 cartes  120 pts',
    'Talon [Joker vert] · pioche 91 · sens 1→3→2 · ensuite : Ordinateur 3',
    ' 1·5 rouge       2▸Passer vert   3▸Joker',
  ]);
});

test.each([7, 21, 22, 30])(
  'with ten players and a hand of %d, both boards leave room for the news',
  (cards) => {
    const table = scene('red 5', [cards, ...Array<number>(9).fill(7)]);
    const full = painted(table, 'full');
    const compact = painted(table, 'compact');
    expect(full.length).toBeLessThanOrEqual(40 - 13);
    expect(compact.length).toBeLessThanOrEqual(24 - 11);
    expect([...full, ...compact].filter((line) => width(line) > 80)).toEqual([]);
  },
);

test('the board of the others does not show who is asked to jump in', () => {
  const boards = [
    ['red 9, blue 1', 'blue 2, blue 3'],
    ['blue 2, blue 3', 'red 9, blue 1'],
  ].map((hands) => {
    const table = scene('red 5', ['red 9, green 1, green 2', 'yellow 1', ...hands], { rules: ['jump-in'] });
    table.play(card('red 9'));
    return [A, B, SPECTATOR].map((audience) => painted(table, 'full', audience));
  });
  expect(boards[0]).toEqual(boards[1]);
});

test('only its player is told that a +4 is a bluff', () => {
  const { game } = scene('red 5', ['+4, red 1, red 2', 'red 3']);
  const described = [A, B, SPECTATOR].map((seat) =>
    uno.get(PROMPTER).describe(card('+4', GREEN), game.viewFor(seat)),
  );
  expect(described).toEqual(['+4 vert, bluff', '+4 vert', '+4 vert']);
});
