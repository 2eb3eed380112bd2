import { expect, test } from '@jest/globals';
import { createRestfulPhases } from '../../../exercises/pookemon/createRestfulPhases.js';
import { PhaseName } from '../../../src/model/pookemon/phases/PhaseName.js';
import type { TurnPhase } from '../../../src/model/pookemon/phases/TurnPhase.js';
import { Board } from '../../../src/model/pookemon/table/Board.js';
import { card } from '../../model/pookemon/cards/card.js';
import { boardOf } from '../../model/pookemon/table/seated.js';

function table() {
  const mew = card('Mew', { health: 50 });
  const abo = card('Abo', { health: 50 });
  const onix = card('Onix', { health: 100 });
  const { board } = boardOf({ field: [mew, abo] }, { field: [onix] });
  const healths = () => ({ mew: mew.health, abo: abo.health, onix: onix.health });
  return { board, healths, phases: createRestfulPhases(board) };
}

/** Lets the phases follow one another up to the next draw, or the end of the game, and names where they stop. */
function finish(first: TurnPhase) {
  let phase = first;
  for (let count = 0; count < 5 && phase.name !== PhaseName.Draw; count++) phase = phase.advance();
  return PhaseName[phase.name];
}

test("at the end of a turn, the player's Pokémon that did not attack regain 20, and no enemy does", () => {
  const { phases, healths } = table();
  finish(phases.attack.attack(0, 0).endTurn());
  expect(healths()).toEqual({ mew: 50, abo: 70, onix: 80 });
});

test("the other player's turn then comes", () => {
  const { phases, board } = table();
  expect(finish(phases.attack.endTurn())).toBe('Draw');
  expect(board.active.seat).toBe(1);
});

test('a game with no elimination still ends in a draw', () => {
  const { phases, board } = table();
  for (let turn = 0; turn < Board.STALEMATE_TURNS; turn++) board.nextTurn();
  expect(finish(phases.attack.endTurn())).toBe('GameOver');
});

test('they also rest when the turn ends by itself, for want of a target', () => {
  const mew = card('Mew', { health: 50 });
  const { board } = boardOf({ field: [mew] }, { hand: [card('Onix')] });
  finish(createRestfulPhases(board).attack);
  expect(mew.health).toBe(70);
});
