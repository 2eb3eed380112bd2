import { describe, expect, test } from '@jest/globals';
import { Colour } from '../../../../src/model/uno/cards/Colour.js';
import { BOX, type CardName } from '../../../../src/model/uno/cards/faces.js';
import type { Move } from '../../../../src/model/uno/full/Move.js';
import { Phase } from '../../../../src/model/uno/full/Phase.js';
import { A, B, C, card, challenge, D, draw, type Extras, GREEN, pass, scene } from './scene.js';

describe('playing a card', () => {
  test.each([
    ['colour', card('red 9'), 'red 9'],
    ['number', card('blue 5'), 'blue 5'],
    ['a Wild, even with other playable cards', card('wild', GREEN), 'green wild'],
    ['a Wild that names the colour in force', card('wild', { colour: Colour.Red }), 'red wild'],
  ])('a card goes on by %s, and the turn ends', (_, move, top) => {
    const table = scene('red 5', ['red 9, blue 5, wild', 3, 3]);
    table.play(move);
    expect(table.top()).toEqual(top);
    expect(table.sizes()).toEqual([2, 3, 3]);
    expect(table.moment()).toEqual([B, 'turn']);
  });

  test('a card goes on by its symbol', () => {
    const table = scene('red skip', ['blue skip, blue 1, blue 2', 3, 3]);
    expect(table.game.legalMoves()).toEqual([card('blue skip'), draw]);
  });

  test('a wild card on the pile counts as its named colour', () => {
    const table = scene('green wild', ['green 1, red 1, blue 2', 3]);
    expect(table.game.legalMoves()).toEqual([card('green 1'), draw]);
  });

  test.each([
    [card('blue 9'), 'no-match'],
    [card('red 1'), 'not-in-hand'],
    [card('wild'), 'wrong-colour-choice'],
    [card('red 9', GREEN), 'wrong-colour-choice'],
    [card('red 9', { target: B }), 'wrong-target'],
    [pass, 'must-draw-first'],
    [challenge, 'nothing-to-challenge'],
  ])('%j is refused: %s', (move, kind) => {
    expect(scene('red 5', ['red 9, blue 9, wild', 3]).game.play(move)?.kind).toBe(kind);
  });

  test('observers are told each step of a +2, in order', () => {
    const table = scene('red 5', ['red +2, blue 1, blue 2', 3, 3]);
    table.play(card('red +2'));
    expect(table.events).toEqual([
      { kind: 'card-played', seat: A, card: 'red +2', manner: 'in-turn', callsUno: false },
      { kind: 'cards-drawn', seat: B, count: 2 },
      { kind: 'turn-missed', seat: B },
    ]);
  });
});

describe('drawing', () => {
  const drawing = (top: CardName) => {
    const table = scene('red 5', ['red 1, blue 2, blue 3', 3, 3], { drawPile: [top] });
    table.play(draw);
    return table;
  };

  test('a player who could play may draw one card, and the turn ends if it does not fit', () => {
    const table = drawing('green 9');
    expect(table.sizes()).toEqual([4, 3, 3]);
    expect(table.moment()).toEqual([B, 'turn']);
  });

  test('only the drawn card may be played, and there is no second draw', () => {
    const table = drawing('red 9');
    expect(table.game.play(card('red 1'))).toEqual({ kind: 'only-drawn-card', card: 'red 9' });
    expect(table.game.play(draw)).toEqual({ kind: 'already-drawn' });
    table.play(card('red 9'));
    expect(table.top()).toBe('red 9');
    expect(table.moment()).toEqual([B, 'turn']);
  });

  test('a playable drawn card may be kept, and the others cannot tell that it was playable', () => {
    const table = drawing('red 9');
    table.play(pass);
    expect(table.hand(A)?.at(-1)).toBe('red 9');
    expect(table.moment()).toEqual([B, 'turn']);
    expect(table.events).toEqual(drawing('green 9').events);
  });
});

describe('action cards', () => {
  const HAND = 'red skip, red reverse, red +2, +4';

  test.each([
    ['a Skip costs the next player a turn', 'red skip', C, 3],
    ['a Reverse flips the direction', 'red reverse', D, 3],
    ['a +2 makes the next player draw 2 and miss a turn', 'red +2', C, 5],
  ] as const)('%s', (_, name, next, cards) => {
    const table = scene('red 5', [HAND, 3, 3, 3]);
    table.play(card(name));
    expect(table.moment()).toEqual([next, 'turn']);
    expect(table.sizes()).toEqual([3, cards, 3, 3]);
  });

  test('a +2 cannot be passed on, but the player after may put a +2 on it', () => {
    const table = scene('red 5', [HAND, 'blue +2, blue 1', 'green +2, green 1, green 2']);
    table.play(card('red +2'), card('green +2'));
    expect(table.sizes()).toEqual([5, 4, 2]);
    expect(table.moment()).toEqual([B, 'turn']);
  });

  test.each([
    ['a Skip', [card('red skip')]],
    ['a Reverse', [card('red reverse')]],
    ['a +2', [card('red +2')]],
    ['an accepted +4', [card('+4', GREEN), draw]],
  ])('with two players, the same player goes again after %s', (_, moves) => {
    const table = scene('red 5', [HAND, 3]);
    table.play(...moves);
    expect(table.moment()).toEqual([A, 'turn']);
  });
});

describe('empty piles', () => {
  test('the discards are shuffled in mid-penalty: the top card keeps its colour, and the others lose theirs', () => {
    const table = scene('red 5', ['+4, blue 1, blue 2', 2, 99], {
      discardPile: ['red 5', 'blue wild', 'red 1'],
    });
    table.play(card('+4', GREEN), draw);
    expect(table.hand(B)?.slice(3).sort()).toEqual(['red 1', 'red 5', 'wild']);
    expect(table.game.snapshot().discardPile).toEqual(['green +4']);
  });

  test('B must draw 4 with 1 card in the draw pile and 3 discards: B draws 3 and misses the turn', () => {
    const table = scene('red 5', ['+4, blue 1, blue 2', 2, 100], { discardPile: ['red 5', 'red 1'] });
    table.play(card('+4', GREEN), draw);
    expect(table.sizes()).toEqual([2, 5, 100]);
    expect(table.moment()).toEqual([C, 'turn']);
  });

  test('a player who cannot draw must play if able', () => {
    const { game } = scene('red 5', ['red 1, blue 1, blue 2', 104]);
    expect(game.play(draw)).toEqual({ kind: 'nothing-to-draw' });
    expect(game.play(pass)).toEqual({ kind: 'must-play' });
  });

  test('a player who can neither draw nor play passes', () => {
    const table = scene('red 5', ['blue 1, blue 2', 105]);
    expect(table.game.legalMoves()).toEqual([pass]);
    table.play(pass);
    expect(table.moment()).toEqual([B, 'turn']);
  });

  test('when everyone passes in a row with nothing to draw, the round has no winner and no score', () => {
    const table = scene('red 5', [50, 50, 7], { rules: ['free-pass', 'one-round'] });
    table.play(pass, pass);
    expect(table.game.result()).toBeNull();
    table.play(pass);
    expect(table.game.result()?.winner).toBeNull();
    expect(table.game.snapshot().rounds).toEqual([{ winner: null, points: 0 }]);
  });
});

test.each([{ kind: 'nonsense' }, {}, { kind: 'name-colour', colour: 'purple' }, { kind: 'name-colour' }])(
  '%j, which only JavaScript could send, is refused in every phase and changes nothing',
  (move) => {
    const hands = ['red 1, red 2', 3, 'red +2, blue 1'];
    const held = { pending: { card: 'red +2' }, rules: ['jump-in'] } satisfies Extras;
    const tables = [
      scene('wild', hands, { phase: Phase.FirstColour }),
      scene('red 5', hands),
      scene('red 5', hands, { phase: Phase.Drawn }),
      scene('red 5', hands, { phase: Phase.Catch, ...held }),
      scene('red 5', hands, { phase: Phase.JumpIn, ...held }),
      scene('red 5', hands, { phase: Phase.Answer, pending: { card: '+4', ...GREEN } }),
    ];
    expect(new Set(tables.map(({ game }) => game.snapshot().phase)).size).toBe(tables.length);
    for (const { game } of tables) {
      const before = game.snapshot();
      expect(game.play(move as Move)).not.toBeNull();
      expect(game.snapshot()).toEqual(before);
    }
  },
);

test('a restored game plays the same of two twin wild cards, when one has been through the discards', () => {
  const box = BOX.filter(
    (name) => name !== 'wild' && name !== 'red 9' && name !== 'blue 1' && name !== 'blue 2',
  );
  const others = [...box, 'wild', 'wild', 'red 9', 'blue 1', 'blue 2'].join(', ');
  const table = scene('red 9', ['wild, blue 1, blue 2', others], { discardPile: ['red 9', 'wild'] });
  table.play(draw);
  const restored = table.game.copy();
  table.play(card('wild', GREEN));
  restored.play(card('wild', GREEN));
  expect(table.hand(A)).toEqual(['blue 1', 'blue 2', 'wild']);
  expect(restored.snapshot()).toEqual(table.game.snapshot());
});
