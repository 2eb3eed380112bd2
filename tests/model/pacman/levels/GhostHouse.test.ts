import { describe, expect, test } from '@jest/globals';
import { GHOST_TYPES } from '../../../../src/model/pacman/chase/GhostType.js';
import type { LevelBoard } from '../../../../src/model/pacman/levels/LevelBoard.js';
import { centreOf } from '../../../../src/model/pacman/maze/geometry.js';
import { CLASSIC_MAZE } from '../../../../src/model/pacman/maze/mazes.js';
import { Down, Left, placeOf, playFrames, playUntil, RING, runToWalls } from '../board/play.js';
import { BLINKY, CLYDE, INKY, PINKY } from '../chase/turnsOf.js';
import { Dead, GetIn, GetOut, ghostOf, In, levelBoard, Out, placeOut, Scatter } from './levelBoard.js';

const waiting = (board: LevelBoard) =>
  GHOST_TYPES.filter((type) => ghostOf(board, type).getGhostPenState() === In);
const counters = (board: LevelBoard) =>
  [PINKY, INKY, CLYDE].map((type) => board.getGhostHouse().getDotCounter(type).getValue());

/** Counts so many dots, without Pac-Man having to fetch them. */
function feed(board: LevelBoard, dots: number) {
  for (let dot = 0; dot < dots; dot++) {
    board.getGhostHouse().update();
    board.getGhostHouse().nextFrame();
  }
  return waiting(board);
}

describe('going in and out', () => {
  test.each([
    [BLINKY, '112,139'],
    [PINKY, '112,139'],
    [INKY, '96,139'],
    [CLYDE, '128,139'],
  ])("%s's eyes enter at the door point, revive on its seat, and it comes out facing left", (type, seat) => {
    const board = levelBoard(RING);
    board.disableStateTime();
    const ghost = placeOut(ghostOf(board, type));
    playFrames(board, 50);
    ghost.setGhostState(Dead);
    playUntil(board, () => ghost.getGhostPenState() === GetIn);
    expect(placeOf(ghost)).toBe('112,115');
    playUntil(board, () => ghost.getGhostState() === Scatter);
    expect(placeOf(ghost)).toBe(seat);
    board.getGhostHouse().getDotCounter(type).setLimit(0);
    board.nextFrame();
    expect(ghost.getGhostPenState()).toBe(GetOut);
    playUntil(board, () => ghost.getGhostPenState() === Out);
    expect(placeOf(ghost)).toBe('112,115');
    expect(ghost.getDirection()).toBe(Left);
  });

  /** The longest that eyes take to revive, from any tile and in any direction. */
  function slowestReturn(rows: readonly string[]) {
    const board = levelBoard(rows, 1, 1);
    const blinky = ghostOf(board, BLINKY);
    let slowest = 0;
    for (const tile of board.getMaze().findTiles(({ isWall }) => !isWall)) {
      for (const direction of board.getMaze().getExits(tile)) {
        blinky.start();
        placeOut(blinky, Dead).setPosition(centreOf(tile));
        blinky.face(direction);
        let frames = 0;
        for (; !blinky.isDangerous() && frames < 5000; frames++) blinky.nextFrame();
        slowest = Math.max(slowest, frames);
      }
    }
    return slowest;
  }

  test('every eaten ghost gets home, wherever it was eaten', () => {
    expect(slowestReturn(CLASSIC_MAZE)).toBeLessThan(900);
  });

  test('even in a maze where aiming straight at the door leads nowhere', () => {
    const trap = [
      '#########',
      '#...P...#',
      '#.##=##.#',
      '#.##h##.#',
      '#.#####.#',
      '#.#...#.#',
      '#.#.#.#.#',
      '#.#...#.#',
      '#.##.##.#',
      '#.......#',
      '#########',
    ];
    expect(slowestReturn(trap)).toBeGreaterThan(900);
    expect(slowestReturn(trap)).toBeLessThan(1500);
  });
});

test('a dot counts for the first waiting ghost alone, which leaves at its limit', () => {
  const board = levelBoard(RING);
  board.getGhostHouse().getDotCounter(INKY).setLimit(7);
  board.getGhostHouse().getDotCounter(CLYDE).setLimit(8);
  playUntil(board, () => board.getScore() > 0);
  expect(counters(board)).toEqual([0, 1, 0]);
  expect(waiting(board)).toEqual([INKY, CLYDE]);
  runToWalls(board, Left, Down);
  expect(counters(board)).toEqual([0, 7, 3]);
  expect(waiting(board)).toEqual([CLYDE]);
  runToWalls(board, Left);
  expect(counters(board)).toEqual([0, 7, 8]);
  expect(waiting(board)).toEqual([]);
});

describe('after a lost life', () => {
  function afterDeath() {
    const board = levelBoard(RING);
    playFrames(board, 100);
    board.initializeNewLife();
    return board;
  }

  test('the global counter releases Pinky at 7 and Inky at 17, and gives way at 32 to the old counters', () => {
    const board = afterDeath();
    expect(feed(board, 6)).toEqual([PINKY, INKY, CLYDE]);
    expect(feed(board, 1)).toEqual([INKY, CLYDE]);
    expect(feed(board, 9)).toEqual([INKY, CLYDE]);
    expect(feed(board, 1)).toEqual([CLYDE]);
    expect(feed(board, 15)).toEqual([CLYDE]);
    expect(board.getGhostHouse().getGlobalCounter()).toBeNull();
    expect(counters(board)).toEqual([0, 7, 0]);
  });

  test('if Clyde is not waiting at 32 it stays on, and only Blinky still leaves at once after being eaten', () => {
    const board = afterDeath();
    ghostOf(board, CLYDE).release();
    feed(board, 33);
    for (const type of [BLINKY, PINKY]) ghostOf(board, type).setGhostPenState(In);
    expect(feed(board, 50)).toEqual([PINKY]);
  });
});

test('every 240 frames without a dot, the first waiting ghost leaves', () => {
  const board = levelBoard(RING);
  playUntil(board, () => board.getScore() === 70);
  expect(playUntil(board, () => !waiting(board).includes(INKY))).toBe(240);
  expect(playUntil(board, () => !waiting(board).includes(CLYDE))).toBe(240);
});
