import { expect, test } from '@jest/globals';
import { openGraveyard } from '../../../exercises/hearthstone/openGraveyard.js';
import { Chance } from '../../../src/model/core/Chance.js';
import type { MinionName } from '../../../src/model/hearthstone/names.js';
import { Board } from '../../../src/model/hearthstone/players/Board.js';
import { Player } from '../../../src/model/hearthstone/players/Player.js';

const newBoard = () => new Board([new Player(0), new Player(1)], Chance.fromSeed(1), 0);

function kill(board: Board, seat: number, ...names: MinionName[]) {
  const { field } = board.player(seat);
  for (const name of names) field.summon(name);
  field.damageAll(9);
  board.removeDead(false);
}

test("it keeps each player's dead, from the first to the last", () => {
  const board = newBoard();
  const graveyard = openGraveyard(board);
  kill(board, 1, 'sheep', 'wolfrider');
  board.countTurn();
  kill(board, 1, 'sheep');
  expect(graveyard.deadOf(1)).toEqual(['sheep', 'wolfrider', 'sheep']);
  expect(graveyard.deadOf(0)).toEqual([]);
});

test('each board has a graveyard of its own', () => {
  const board = newBoard();
  openGraveyard(board);
  const other = openGraveyard(newBoard());
  kill(board, 0, 'sheep');
  expect(other.deadOf(0)).toEqual([]);
});
