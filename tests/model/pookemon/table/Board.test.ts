import { expect, test } from '@jest/globals';
import { Board } from '../../../../src/model/pookemon/table/Board.js';
import type { BoardEvent } from '../../../../src/model/pookemon/table/BoardEvent.js';
import { Player } from '../../../../src/model/pookemon/table/Player.js';
import { Referee } from '../../../../src/model/pookemon/table/Referee.js';
import { card, cards, names, WEAK } from '../cards/card.js';
import { boardOf } from './seated.js';

test('drawing is announced by a count alone, and drawing nothing is not announced', () => {
  const { board, events } = boardOf({ deck: cards('D', 2) });
  board.fillHand(board.active);
  board.fillHand(board.active);
  expect(names(board.active.hand.cards)).toEqual(['D1', 'D2']);
  expect(events).toEqual([{ kind: 'cards-drawn', seat: 0, count: 2 }]);
});

test('a draw is announced for whoever draws, even out of turn', () => {
  const { board, events } = boardOf({}, { deck: cards('D', 1) });
  board.fillHand(board.opponent);
  expect(events).toEqual([{ kind: 'cards-drawn', seat: 1, count: 1 }]);
});

test('a placement is announced with its slot', () => {
  const mew = card('Mew');
  const { board, events } = boardOf({ hand: [mew] });
  board.place(mew, 1);
  expect(board.active.field.at(1)).toEqual(mew);
  expect(events).toEqual([{ kind: 'placed', seat: 0, name: 'Mew', slot: 1 }]);
});

test('observers are told who attacks whom, and for how much', () => {
  const mew = card('Mew');
  const abo = card('Abo', { element: WEAK });
  const { board, events } = boardOf({ field: [mew] }, { field: [abo] });
  board.attack(mew, abo);
  expect(events).toEqual([
    {
      kind: 'attacked',
      seat: 0,
      attacker: 'Mew',
      target: 'Abo',
      matchup: 'advantage',
      damage: 30,
      healthLeft: 170,
    },
  ]);
});

test("a target with no health left goes to its owner's discard pile", () => {
  const mew = card('Mew');
  const abo = card('Abo', { health: 10 });
  const { board, events } = boardOf({ field: [mew] }, { field: [abo] });
  board.attack(mew, abo);
  expect(board.opponent.field.at(0)).toBeNull();
  expect(board.opponent.discard.cards).toEqual([abo]);
  expect(events.at(-1)).toEqual({ kind: 'eliminated', seat: 1, name: 'Abo' });
});

test('the players take turns, and a Pokémon is ready again when its own turn starts', () => {
  const mew = card('Mew');
  const abo = card('Abo');
  const { board, events } = boardOf({ field: [mew] }, { field: [abo] });
  board.attack(mew, abo);
  board.nextTurn();
  board.startTurn();
  expect(board.referee.isReady(mew)).toBe(false);
  board.nextTurn();
  board.startTurn();
  expect(board.referee.isReady(mew)).toBe(true);
  expect(events.slice(1)).toEqual([
    { kind: 'turn-started', seat: 1, turn: 1 },
    { kind: 'turn-started', seat: 0, turn: 2 },
  ]);
});

test('the winner is the only player who has Pokémon left', () => {
  const some = () => ({ hand: [card('Mew')] });
  const none = () => ({});
  const boards = [
    boardOf(some(), none()),
    boardOf(none(), some()),
    boardOf(some(), some()),
    boardOf(none(), none()),
  ];
  expect(boards.map(({ board }) => board.winner())).toEqual([0, 1, null, null]);
});

test('observers are told who attacks whom as the referee judges it, whichever referee that is', () => {
  class HarshReferee extends Referee {
    override damage = () => 77;
    override matchup = () => 'disadvantage' as const;
  }
  const board = new Board([new Player(0, []), new Player(1, [])], 1, new HarshReferee());
  const events: BoardEvent[] = [];
  board.attach({ update: (event) => events.push(event) });
  board.attack(card('Mew'), card('Abo'));
  expect(events).toMatchObject([{ seat: 1, matchup: 'disadvantage', damage: 77, healthLeft: 123 }]);
});

test('a target with no health left starts the count of turns without an elimination again', () => {
  const abo = card('Abo');
  const { board } = boardOf({ field: [abo] });
  Object.assign(board, { turnNumber: Board.STALEMATE_TURNS });
  board.eliminate(abo, 0);
  expect(board.isStalemate()).toBe(false);
  expect(board.player(0).discard.cards).toEqual([abo]);
});
