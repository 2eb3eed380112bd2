import { expect, test } from '@jest/globals';
import { Chance } from '../../../../src/model/core/Chance.js';
import { ClassicStrategy } from '../../../../src/model/pookemon/strategies/ClassicStrategy.js';
import { Board } from '../../../../src/model/pookemon/table/Board.js';
import { card, cards } from '../cards/card.js';
import { scene } from './scene.js';

const dying = () => card('Abo', { health: 10 });

test('a player with no Pokémon left has lost at once, and no move is accepted any more', () => {
  const { game, events } = scene({ field: cards('F', 2) }, { field: [dying()] });
  game.attack(0, 0);
  expect(game.isOver()).toBe(true);
  expect(events.at(-1)).toEqual({ kind: 'game-ended', winner: 0 });
  expect(() => {
    game.endTurn();
  }).toThrow('NoMoveExpected');
  expect(() => {
    game.playWith(new ClassicStrategy(Chance.fromSeed(1)));
  }).toThrow('NoMoveExpected');
});

test('100 turns in a row without an elimination are a draw', () => {
  const { game, events } = scene({ field: cards('F', 1) });
  for (let turn = 1; turn < 100; turn++) game.endTurn();
  expect(game.isOver()).toBe(false);
  game.endTurn();
  expect(events.at(-1)).toEqual({ kind: 'game-ended', winner: null });
});

test('an elimination starts that count again', () => {
  const { game, board } = scene({ field: cards('F', 1) }, { field: [dying(), card('Onix')] });
  game.attack(0, 0);
  for (let turn = 0; turn < Board.STALEMATE_TURNS; turn++) game.endTurn();
  expect(game.isOver()).toBe(true);
  expect(board.turn).toEqual(1 + Board.STALEMATE_TURNS);
});
