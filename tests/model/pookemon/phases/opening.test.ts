import { expect, test } from '@jest/globals';
import { Game } from '../../../../src/model/pookemon/Game.js';
import { PhaseName } from '../../../../src/model/pookemon/phases/PhaseName.js';
import { Phases } from '../../../../src/model/pookemon/phases/Phases.js';
import { Board } from '../../../../src/model/pookemon/table/Board.js';
import type { BoardEvent } from '../../../../src/model/pookemon/table/BoardEvent.js';
import { Field } from '../../../../src/model/pookemon/table/Field.js';
import { Player } from '../../../../src/model/pookemon/table/Player.js';
import { cards } from '../cards/card.js';
import { boardOf } from '../table/seated.js';

function newGame() {
  const decks = [cards('A', 12), cards('B', 12)] as const;
  const board = new Board([new Player(0, decks[0]), new Player(1, decks[1])], 1);
  const events: BoardEvent[] = [];
  return {
    board,
    events,
    game: new Game(board, new Phases(board), [{ update: (event) => events.push(event) }]),
  };
}

test('no move is accepted before the deal', () => {
  const { game } = newGame();
  expect(() => {
    game.place(0);
  }).toThrow('NoMoveExpected');
});

test('each player draws a full hand, the first player first', () => {
  const { game, events } = newGame();
  game.start();
  expect(PhaseName[game.phaseName]).toBe('Opening');
  expect(events).toEqual([
    { kind: 'game-started', firstSeat: 1 },
    { kind: 'cards-drawn', seat: 1, count: Player.HAND_SIZE },
    { kind: 'cards-drawn', seat: 0, count: Player.HAND_SIZE },
  ]);
});

test('the first player fills their field, then the second, then the first takes turn 1', () => {
  const { game, board } = newGame();
  game.start();
  for (const seat of [1, 0]) {
    for (let slot = 0; slot < Field.SLOTS; slot++) {
      expect(board.turn).toBe(0);
      expect(game.activeSeat).toEqual(seat);
      game.place(0);
    }
  }
  expect(board.turn).toBe(1);
  expect(game.activeSeat).toBe(1);
});

test('a player with nothing to place is not waited for', () => {
  const { board } = boardOf({ field: cards('F', 1) }, { field: cards('Enemy', 1) });
  expect(PhaseName[new Phases(board).opening.advance().name]).toBe('Draw');
  expect(board.turn).toBe(1);
  expect(board.active.seat).toBe(0);
});
