import { expect, test } from '@jest/globals';
import { createMirrorPersonality } from '../../../exercises/pacman/createMirrorPersonality.js';
import { ChaseBoard } from '../../../src/model/pacman/chase/ChaseBoard.js';
import { ChasingGhost } from '../../../src/model/pacman/chase/ChasingGhost.js';
import { GameType } from '../../../src/model/pacman/maze/GameType.js';
import { centreOf } from '../../../src/model/pacman/maze/geometry.js';
import { CLASSIC_MAZE } from '../../../src/model/pacman/maze/mazes.js';
import { started } from '../../model/pacman/board/play.js';

test.each([
  [28, 1, 26],
  [28, 21, 6],
  [30, 1, 28],
])(
  'in a maze of %i columns, it chases a Pac-Man in column %i by aiming at column %i',
  (width, column, reflection) => {
    const board = new ChaseBoard<ChasingGhost>(
      new GameType(CLASSIC_MAZE.map((row) => row.padEnd(width, '-'))),
    );
    board.addGhost((house) => new ChasingGhost(board, house, createMirrorPersonality()));
    started(board)
      .getPacMan()
      .setPosition(centreOf({ row: 8, column }));
    expect(board.getGhosts()[0]?.getTarget()).toEqual({ row: 8, column: reflection });
  },
);

test("it has Blinky's corner", () => {
  expect(createMirrorPersonality().scatterTarget(GameType.CLASSIC.createMaze())).toEqual({
    row: 0,
    column: 25,
  });
});
