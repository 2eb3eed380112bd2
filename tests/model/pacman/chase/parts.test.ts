import { describe, expect, test } from '@jest/globals';
import { itemAt } from '../../../../src/model/core/lists.js';
import { BoardState } from '../../../../src/model/pacman/board/BoardState.js';
import { Blinky } from '../../../../src/model/pacman/chase/Blinky.js';
import type { BoardEvent } from '../../../../src/model/pacman/chase/BoardEvent.js';
import { Capture } from '../../../../src/model/pacman/chase/Capture.js';
import { ChaseBoard } from '../../../../src/model/pacman/chase/ChaseBoard.js';
import { ChasingGhost } from '../../../../src/model/pacman/chase/ChasingGhost.js';
import { Dots } from '../../../../src/model/pacman/chase/Dots.js';
import { Score } from '../../../../src/model/pacman/chase/Score.js';
import { GameType } from '../../../../src/model/pacman/maze/GameType.js';
import { centreOf } from '../../../../src/model/pacman/maze/geometry.js';
import { CLASSIC_MAZE } from '../../../../src/model/pacman/maze/mazes.js';
import { Down, Left, moves, Right, started, withTiles } from '../board/play.js';

/** Each test has one part act alone, so that it needs none of the others. */
function table(rows: readonly string[] = CLASSIC_MAZE) {
  const board = new ChaseBoard<ChasingGhost>(new GameType(rows));
  board.addGhost((house) => new ChasingGhost(board, house, new Blinky()));
  started(board);
  return { board, pacMan: board.getPacMan(), blinky: itemAt(board.getGhosts(), 0) };
}

describe('the dots', () => {
  test.each([
    [4, 'eat-small-dot', 10, 1],
    [6, 'eat-big-dot', 50, 3],
  ])('on row %i give one %s, of %i points and %i frames of rest', (row, kind, value, stopTime) => {
    const { board, pacMan } = table();
    const dots = new Dots(board);
    const told: object[] = [];
    dots.attach({ update: (event) => told.push({ ...event, left: board.getMaze().getNumberOfDots() }) });
    pacMan.setPosition(centreOf({ row, column: 1 }));
    dots.nextFrame();
    dots.nextFrame();
    expect(told).toEqual([{ kind, tile: { row, column: 1 }, value, left: 243 }]);
    expect(pacMan.getStopTime()).toBe(stopTime);
  });

  test('leave a no-up tile as one', () => {
    const { board, pacMan } = table();
    pacMan.setPosition(centreOf({ row: 26, column: 12 }));
    new Dots(board).nextFrame();
    expect(board.getMaze().getTile({ row: 26, column: 12 }).sign).toBe('^');
  });
});

test('the score adds up what it is told, and then passes it on', () => {
  const score = new Score();
  const told: string[] = [];
  const gain: BoardEvent = { kind: 'eat-big-dot', tile: { row: 0, column: 0 }, value: 50 };
  score.attach({ update: ({ kind }) => told.push(`${kind} makes ${score.getPoints()}`) });
  score.update(gain);
  score.update(gain);
  expect(told).toEqual(['eat-big-dot makes 50', 'eat-big-dot makes 100']);
});

describe('a ghost on its own', () => {
  test("aims where its personality says: Blinky at Pac-Man's tile", () => {
    const { board, blinky } = table();
    expect(blinky.getTarget()).toEqual({ row: 26, column: 14 });
    const homebody = Object.assign(new Blinky(), { chaseTarget: () => ({ row: 1, column: 2 }) });
    expect(new ChasingGhost(board, blinky.house, homebody).getTarget()).toEqual({ row: 1, column: 2 });
  });

  test('chooses its way one tile ahead, and takes it at the next centre', () => {
    const { blinky } = table();
    blinky.setSpeed(1);
    expect(moves(blinky, 29).at(-1)).toBe('83,115');
    expect(blinky.getDirection()).toBe(Left);
    expect(blinky.getIntention()).toBe(Down);
    expect(moves(blinky, 9).at(-1)).toBe('75,116');
    expect(blinky.getIntention()).toBe(Down);
  });

  test('keeps to the way that it chose, even if its target has moved since', () => {
    const { blinky, pacMan } = table();
    blinky.setSpeed(1);
    blinky.setPosition({ x: 52, y: 67 });
    blinky.setIntention(Down);
    pacMan.setPosition(centreOf({ row: 4, column: 6 }));
    moves(blinky, 1);
    expect(blinky.getDirection()).toBe(Down);
  });

  test('chooses on the spot if its intention meets a wall', () => {
    const { blinky } = table(withTiles(CLASSIC_MAZE, '#', [14, 12]));
    blinky.setSpeed(1);
    moves(blinky, 5);
    expect(blinky.getDirection()).toBe(Right);
  });
});

describe('a catch', () => {
  test('needs a dangerous ghost on the very tile of Pac-Man', () => {
    const { board, pacMan, blinky } = table();
    const capture = new Capture(board);
    const isCaughtAt = (x: number, y: number) => {
      pacMan.setPosition({ x, y });
      capture.nextFrame();
      return capture.getCatcher() === blinky;
    };
    expect(isCaughtAt(119, 115)).toBe(true);
    expect(isCaughtAt(111, 115)).toBe(false);
    expect(isCaughtAt(112, 211)).toBe(false);
    blinky.isDangerous = () => false;
    expect(isCaughtAt(119, 115)).toBe(false);
  });

  test('in the frame of the last dot does not count', () => {
    const bare = CLASSIC_MAZE.map((row) => row.replace(/[.o:]/g, '_'));
    const { board, pacMan } = table(withTiles(bare, '.', [14, 13]));
    pacMan.setPosition({ x: 110, y: 115 });
    board.nextFrame();
    expect(board.getBoardState()).toBe(BoardState.LevelOver);
  });
});
