import { describe, expect, test } from '@jest/globals';
import { Chance } from '../../../../src/model/core/Chance.js';
import { ArcadeBoard } from '../../../../src/model/pacman/bonus/ArcadeBoard.js';
import { Elroy } from '../../../../src/model/pacman/bonus/Elroy.js';
import { elroyDotsOf } from '../../../../src/model/pacman/bonus/ElroyRule.js';
import { ArcadeGhost } from '../../../../src/model/pacman/ghosts/ArcadeGhost.js';
import { Pinky } from '../../../../src/model/pacman/ghosts/Pinky.js';
import type { Direction } from '../../../../src/model/pacman/maze/Direction.js';
import { GameType } from '../../../../src/model/pacman/maze/GameType.js';
import { CLASSIC_MAZE, TEST_MAZE } from '../../../../src/model/pacman/maze/mazes.js';
import { testEitherPacMan } from '../board/eitherPacMan.js';
import {
  Down,
  Left,
  moves,
  playFrames,
  playUntil,
  Right,
  RING,
  runToWalls,
  started,
  Up,
} from '../board/play.js';
import { BLINKY, PINKY } from '../chase/turnsOf.js';

function arcadeBoard(rows: readonly string[], level = 1) {
  const board = new ArcadeBoard(new GameType(rows), Chance.fromSeed(1));
  board.enableCornering();
  board.addGhost((house) => new Elroy(board, house));
  board.addGhost((house) => new ArcadeGhost(board, house, new Pinky()));
  board.setLevel(level);
  return started(board);
}

describe('cornering', () => {
  function pacManAt(x: number, direction: Direction) {
    const pacMan = arcadeBoard(TEST_MAZE).getPacMan();
    pacMan.setPosition({ x, y: 75 });
    pacMan.setDirection(direction);
    return pacMan;
  }

  testEitherPacMan(() => pacManAt(35, Left));

  test.each([
    [Up, ['31,75', '32,74', '33,73', '34,72', '35,71', '35,70']],
    [Down, ['31,75', '32,76', '33,77', '34,78', '35,79', '35,80']],
  ])('he turns %s on entering the tile, and cuts the corner diagonally', (way, pixels) => {
    expect(moves(pacManAt(30, Right), 6, way)).toEqual(pixels);
  });

  test('a fast cut settles exactly on the centre line', () => {
    const pacMan = pacManAt(30.5, Right);
    pacMan.setSpeed(1.5);
    expect(moves(pacMan, 1, Up)).toEqual(['32,73']);
    moves(pacMan, 5);
    expect(pacMan.getRealX()).toBe(35);
  });

  test('a cut whose steps overshoot the centre line ends on it too', () => {
    const pacMan = pacManAt(31, Right);
    pacMan.setSpeed(1.26);
    moves(pacMan, 6, Up);
    expect(pacMan.getRealX()).toBe(35);
    expect(pacMan.getDirection()).toBe(Up);
  });

  test('from the right a tile has four pixels before its centre, and a cut may start on any of them', () => {
    expect(moves(pacManAt(40, Left), 6, Up)).toEqual(['39,74', '38,73', '37,72', '36,71', '35,70', '35,69']);
    expect(moves(pacManAt(37, Left), 3, Up)).toEqual(['36,74', '35,73', '35,72']);
  });

  test('a second turn waits for the end of the cut', () => {
    const pacMan = arcadeBoard(TEST_MAZE.map(() => '.........')).getPacMan();
    pacMan.setPosition({ x: 31, y: 75 });
    pacMan.setDirection(Right);
    moves(pacMan, 3, Up);
    moves(pacMan, 1, Right);
    expect(pacMan.getDirection()).toBe(Up);
  });

  test('even a reversal waits for the end of the cut', () => {
    const pacMan = pacManAt(31, Right);
    moves(pacMan, 1, Up);
    expect(moves(pacMan, 4, Down)).toEqual(['33,73', '34,72', '35,71', '35,72']);
  });
});

describe('the bonus', () => {
  test('it appears with the 70th and the 170th dot, for nine to ten seconds', () => {
    const board = arcadeBoard(RING);
    const dotsAtNextBonus = (direction: Direction) => {
      board.getPacMan().setIntention(direction);
      playUntil(board, () => board.getCurrentBonus() !== null);
      return board.getMaze().getNumberOfDots();
    };
    runToWalls(board, Left, Up, Right, Down, Right, Down, Left);
    expect(dotsAtNextBonus(Down)).toBe(174);
    expect(playUntil(board, () => board.getCurrentBonus() === null)).toBe(570);
    runToWalls(board, Right, Down, Left, Up, Right, Up, Left, Down, Right, Up);
    runToWalls(board, Right, Down, Left, Right, Up, Left, Down, Right, Down, Left);
    expect(dotsAtNextBonus(Up)).toBe(74);
  });

  test.each(
    [100, 300, 500, 500, 700, 700, 1000, 1000, 2000, 2000, 3000, 3000, 5000, 5000].map((points, index) => [
      index + 1,
      points,
    ]),
  )('on level %i it gives %i points on entering its tile, and is gone', (level, points) => {
    const board = arcadeBoard(CLASSIC_MAZE, level);
    board.getPacMan().setPosition({ x: 128, y: 163 });
    board.setBonusOnBoard();
    playUntil(board, () => board.getScore() > 0);
    expect(board.getCurrentBonus()).toBeNull();
    expect(board.getPacMan().getCurrentTile()).toEqual({ row: 20, column: 14 });
    expect(board.getScore()).toBe(points);
  });
});

test('Blinky speeds up with 20 dots left and again with 10, and no other ghost does', () => {
  const few = RING.map((signs, row) =>
    signs.replace(/[.o:]/g, (sign, column: number) => (row === 26 || column === 6 ? sign : '_')),
  );
  const board = arcadeBoard(few);
  board.getPacMan().setPosition(GameType.CLASSIC.pacManStart);
  runToWalls(board, Left, Right, Left);
  board.getPacMan().setIntention(Up);
  const speeds = [21, 20, 11, 10].map((dots) => {
    playUntil(board, () => board.getMaze().getNumberOfDots() === dots);
    return board.getGhost(BLINKY)?.getSpeed();
  });
  expect(speeds).toEqual([0.94, 1, 1, 1.14]);
  expect(board.getGhost(PINKY)?.getSpeed()).toBe(0.94);
});

test("each level's Elroy threshold", () => {
  const thresholds = Array.from({ length: 20 }, (_, index) => elroyDotsOf(index + 1) / 10);
  expect(thresholds).toEqual([2, 3, 4, 4, 4, 5, 5, 5, 6, 6, 6, 8, 8, 8, 10, 10, 10, 10, 12, 12]);
});

test('an event is listed for its own frame only, and the extra life is one', () => {
  const board = arcadeBoard(CLASSIC_MAZE);
  const tile = { row: 26, column: 12 };
  board.setExtraLifeScore(10);
  playFrames(board, 9);
  expect(board.getCurrentEvents()).toEqual([
    { kind: 'eat-small-dot', value: 10, tile },
    { kind: 'extra-life', value: 1, tile },
  ]);
  board.nextFrame();
  expect(board.getCurrentEvents()).toEqual([]);
  expect(board.getNumberOfLives()).toBe(3);
});
