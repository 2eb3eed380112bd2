import { Game } from '../../../../src/model/pookemon/Game.js';
import { IllegalMove } from '../../../../src/model/pookemon/phases/IllegalMove.js';
import { Phases } from '../../../../src/model/pookemon/phases/Phases.js';
import type { TurnPhase } from '../../../../src/model/pookemon/phases/TurnPhase.js';
import { cards } from '../cards/card.js';
import { boardOf, type Cards } from '../table/seated.js';

/** A game that skips the opening: seat 0 starts turn 1, with these cards. */
export function scene(mine: Cards, theirs: Cards = { field: cards('Enemy', 2) }) {
  const { board, events } = boardOf(mine, theirs);
  const phases = new Phases(board);
  const game = new (class extends Game {
    protected override phase: TurnPhase = phases.draw;
  })(board, phases, []);
  board.switchPlayer();
  board.nextTurn();
  game.start();
  return { game, board, events };
}

/** Why a move is refused, or `null` if it is played. */
export function refusalOf(move: () => void) {
  try {
    move();
    return null;
  } catch (error) {
    if (error instanceof IllegalMove) return error.refusal;
    throw error;
  }
}
