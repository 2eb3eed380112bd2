import { expect, test } from '@jest/globals';
import { DIRECTIONS } from '../../../src/model/pacman/maze/Direction.js';
import { Tile } from '../../../src/model/pacman/maze/Tile.js';
import { ForbiddenActionError } from '../../../src/controller/pacman/ForbiddenActionError.js';
import { SimpleController } from '../../../src/controller/pacman/SimpleController.js';
import { BoardState } from '../../../src/model/pacman/board/BoardState.js';
import { GameAction, STEERING } from '../../../src/model/pacman/board/GameAction.js';
import { MazeBoard } from '../../../src/model/pacman/board/MazeBoard.js';
import type { GameType } from '../../../src/model/pacman/maze/GameType.js';

/** A board on which the first frame ends in that state. */
class EndingBoard extends MazeBoard {
  constructor(
    gameType: GameType,
    readonly ending: BoardState,
  ) {
    super(gameType);
  }

  protected override stateAfterFrame() {
    return this.ending;
  }
}

function after(actions: GameAction[], ending = BoardState.Started) {
  const controller = new SimpleController({ createBoard: (gameType) => new EndingBoard(gameType, ending) });
  controller.initialize();
  for (const action of actions) controller.receiveAction(action);
  return controller;
}

const { Start, NextFrame, Pause } = GameAction;

test.each([
  [[], BoardState.Started, ['start']],
  [[Start], BoardState.Started, ['up', 'left', 'down', 'right', 'next-frame', 'pause']],
  [[Start, Pause], BoardState.Started, ['resume']],
  [[Start, NextFrame], BoardState.LevelOver, ['next-level']],
  [[Start, NextFrame], BoardState.LifeOver, ['new-life']],
  [[Start, NextFrame], BoardState.GameOver, ['new-game']],
])('each state accepts its own actions, and forbids the others (%j, %s)', (actions, ending, expected) => {
  const allowed = Object.values(GameAction).filter((action) => {
    try {
      after([...actions, action], ending);
      return true;
    } catch (error) {
      if (error instanceof ForbiddenActionError) return false;
      throw error;
    }
  });
  expect(allowed).toEqual(expected);
});

test.each([
  [BoardState.LevelOver, GameAction.NextLevel],
  [BoardState.LifeOver, GameAction.NewLife],
  [BoardState.GameOver, GameAction.NewGame],
])('after %s and %s, a start is needed again', (ending, action) => {
  const board = after([Start, NextFrame, action], ending).getBoard();
  expect(board.getBoardState()).toBe(BoardState.Initial);
  expect(board.getPacMan().getX()).toBe(112);
});

test('an action that steers becomes the intention of Pac-Man, and pauses nothing', () => {
  for (const direction of DIRECTIONS) {
    const controller = after([Start, STEERING[direction]]);
    expect(controller.getBoard().getPacMan().getIntention()).toBe(direction);
    controller.receiveAction(NextFrame);
  }
});

test('an action that resumes lets the frames pass again', () => {
  expect(after([Start, Pause, GameAction.Resume, NextFrame]).getBoard().getFrames()).toBe(1);
});

test.each([
  [BoardState.LifeOver, GameAction.NewLife, 243],
  [BoardState.LevelOver, GameAction.NextLevel, 244],
])('an action keeps the maze or renews it: after %s and %s, %i dots are left', (ending, action, dots) => {
  const controller = after([Start, NextFrame], ending);
  controller.getBoard().getMaze().setTile({ row: 4, column: 1 }, Tile.EMPTY);
  controller.receiveAction(action);
  expect(controller.getBoard().getMaze().getNumberOfDots()).toBe(dots);
});
