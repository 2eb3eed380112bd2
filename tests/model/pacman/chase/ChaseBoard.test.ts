import { describe, expect, test } from '@jest/globals';
import { itemAt } from '../../../../src/model/core/lists.js';
import { BoardState } from '../../../../src/model/pacman/board/BoardState.js';
import { Blinky } from '../../../../src/model/pacman/chase/Blinky.js';
import { ChaseBoard } from '../../../../src/model/pacman/chase/ChaseBoard.js';
import { ChasingGhost } from '../../../../src/model/pacman/chase/ChasingGhost.js';
import { Dots } from '../../../../src/model/pacman/chase/Dots.js';
import { Junction } from '../../../../src/model/pacman/chase/Junction.js';
import { GameType } from '../../../../src/model/pacman/maze/GameType.js';
import { centreOf } from '../../../../src/model/pacman/maze/geometry.js';
import { CLASSIC_MAZE, TEST_MAZE } from '../../../../src/model/pacman/maze/mazes.js';
import { Down, Left, placeOf, playFrames, playUntil, Right, started, Up, withTiles } from '../board/play.js';
import { turnsOf } from './turnsOf.js';

function boardOf(rows: readonly string[]) {
  const board = new ChaseBoard<ChasingGhost>(new GameType(rows));
  board.addGhost((house) => new ChasingGhost(board, house, new Blinky()));
  return started(board);
}

const blinkyOf = (board: ChaseBoard<ChasingGhost>) => itemAt(board.getGhosts(), 0);

describe('eating', () => {
  test.each([
    ['a dot', '.', 10, 1],
    ['an energizer', 'o', 50, 3],
  ])('%s is eaten on entering its tile, and holds Pac-Man up', (_, sign, score, stopTime) => {
    const board = boardOf(withTiles(TEST_MAZE, sign, [9, 2]));
    expect(playUntil(board, () => board.getScore() > 0)).toBe(12);
    expect(board.getScore()).toBe(score);
    expect(board.getMaze().getNumberOfDots()).toBe(17);
    playFrames(board, stopTime);
    expect(board.getPacMan().getX()).toBe(23);
    board.nextFrame();
    expect(board.getPacMan().getX()).toBe(22);
  });

  test('an observer is told of a dot once, in the frame in which it is eaten', () => {
    const board = boardOf(TEST_MAZE);
    const dots = new Dots(board);
    const eaten: string[] = [];
    dots.attach({ update: (event) => eaten.push(event.kind) });
    board.getPacMan().setPosition(centreOf({ row: 4, column: 4 }));
    dots.nextFrame();
    dots.nextFrame();
    expect(eaten).toEqual(['eat-big-dot']);
  });

  test('the level is over in the frame of its last dot, and the next has all its dots again', () => {
    const bare = TEST_MAZE.map((row) => row.replace(/[.o:]/g, '_'));
    const board = boardOf(withTiles(withTiles(bare, 'P', [9, 4]), '.', [9, 2]));
    expect(playUntil(board, () => board.getBoardState() === BoardState.LevelOver)).toBe(12);
    board.initializeNewLevel();
    expect(board.getMaze().getNumberOfDots()).toBe(1);
    expect(board.getScore()).toBe(10);
  });
});

describe('Blinky', () => {
  test('sets off at once, a little slower than Pac-Man', () => {
    const board = boardOf(CLASSIC_MAZE);
    playFrames(board, 2);
    expect(blinkyOf(board).getRealX()).toBe(110.12);
  });

  test('a ghost takes the exit that is nearest to its target, and turns exactly on the centre', () => {
    expect(turnsOf(blinkyOf(boardOf(CLASSIC_MAZE)), 3)).toEqual(['down 14,9', 'left 23,9', 'down 23,6']);
  });

  test('does not go up from a no-up tile, however near his target', () => {
    const board = boardOf(CLASSIC_MAZE);
    board.getPacMan().setPosition({ x: 208, y: 35 });
    playFrames(board, 24);
    expect(blinkyOf(board).getCurrentTile()).toEqual({ row: 14, column: 11 });
  });

  test('turns back in a dead end', () => {
    expect(turnsOf(blinkyOf(boardOf(withTiles(CLASSIC_MAZE, '#', [14, 10]))), 1)).toEqual(['right 14,11']);
  });

  test('catches a player who never steers, and the dots stay eaten', () => {
    const board = boardOf(CLASSIC_MAZE);
    playUntil(board, () => board.getBoardState() === BoardState.LifeOver);
    board.initializeNewLife();
    expect(board.getMaze().getNumberOfDots()).toBe(237);
    expect(placeOf(board.getPacMan())).toBe('112,211');
    expect(placeOf(blinkyOf(board))).toBe('112,115');
  });
});

test.each([
  [Left, true, Up],
  [Down, true, Left],
  [Right, false, Down],
])('ties go to up, then left, then down (heading %s)', (heading, mayGoUp, choice) => {
  const junction = new Junction(GameType.CLASSIC.createMaze(), { row: 8, column: 6 }, heading);
  expect(junction.cheapest(() => 0, mayGoUp)).toBe(choice);
});

test('a house with no door is refused', () => {
  expect(() => boardOf(withTiles(CLASSIC_MAZE, '#', [15, 13], [15, 14]))).toThrow('Line 17: bad-house');
});
