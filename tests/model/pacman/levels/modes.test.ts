import { describe, expect, test } from '@jest/globals';
import { centreOf } from '../../../../src/model/pacman/maze/geometry.js';
import { CLASSIC_MAZE } from '../../../../src/model/pacman/maze/mazes.js';
import { Tile } from '../../../../src/model/pacman/maze/Tile.js';
import { Down, Left, Right, Up } from '../board/play.js';
import { BLINKY, CLYDE, INKY, PINKY } from '../chase/turnsOf.js';
import {
  Chase,
  Dead,
  Frightened,
  FrightenedEnd,
  ghostOf,
  levelBoard,
  placeOut,
  Scatter,
} from './levelBoard.js';

describe('a personality', () => {
  test.each([
    [Left, { row: 26, column: 10 }, { row: 38, column: 10 }],
    [Right, { row: 26, column: 18 }, { row: 38, column: 18 }],
    [Down, { row: 30, column: 14 }, { row: 42, column: 14 }],
    [Up, { row: 22, column: 10 }, { row: 34, column: 10 }],
  ])('looks ahead of a Pac-Man who faces %s: Pinky aims at %j, and Inky at %j', (direction, pinky, inky) => {
    const board = levelBoard(CLASSIC_MAZE);
    board.getPacMan().setDirection(direction);
    expect(ghostOf(board, PINKY).getChaseTarget()).toEqual(pinky);
    expect(ghostOf(board, INKY).getChaseTarget()).toEqual(inky);
  });

  test.each([
    [6, { row: 26, column: 14 }],
    [5, { row: 26, column: 14 }],
    [7, { row: 34, column: 0 }],
  ])('may be shy: from column %i of the row of Pac-Man, Clyde aims at %j', (column, target) => {
    const clyde = ghostOf(levelBoard(CLASSIC_MAZE), CLYDE);
    clyde.setPosition(centreOf({ row: 26, column }));
    expect(clyde.getChaseTarget()).toEqual(target);
  });
});

describe.each([
  ['frighten', [Frightened, Frightened, Frightened, Frightened, Dead]],
  ['flash', [Scatter, Chase, FrightenedEnd, FrightenedEnd, Dead]],
  ['calmDown', [Scatter, Chase, Frightened, Scatter, Dead]],
  ['beEaten', [Scatter, Chase, Dead, Dead, Dead]],
  ['revive', [Scatter, Chase, Frightened, FrightenedEnd, Scatter]],
] as const)('the event %s', (event, successors) => {
  const modes = [Scatter, Chase, Frightened, FrightenedEnd, Dead];

  test.each(modes.map((mode, index) => [mode, successors[index]] as const))(
    'takes %s to %s',
    (mode, next) => {
      const blinky = placeOut(ghostOf(levelBoard(CLASSIC_MAZE), BLINKY), mode);
      blinky[event]();
      expect(blinky.getGhostState()).toBe(next);
    },
  );
});

test('the event calmDown takes a ghost to the mode that the timetable asks for', () => {
  const board = levelBoard(CLASSIC_MAZE);
  const blinky = placeOut(ghostOf(board, BLINKY), FrightenedEnd);
  board.getHuntingState = () => Chase;
  blinky.calmDown();
  expect(blinky.getGhostState()).toBe(Chase);
});

test('the event of a new phase changes a hunting ghost, and no other', () => {
  const successors = [Scatter, Frightened, Dead].map((mode) => {
    const blinky = placeOut(ghostOf(levelBoard(CLASSIC_MAZE), BLINKY), mode);
    blinky.changeGhostState(Chase);
    return blinky.getGhostState();
  });
  expect(successors).toEqual([Chase, Frightened, Dead]);
});

test('a new life sends everybody back, with the global counter, and the last one is played to its end', () => {
  const board = levelBoard(CLASSIC_MAZE);
  board.setNumberOfLives(1);
  board.nextFrame();
  board.initializeNewLife();
  expect(board.getPacMan().getX()).toBe(112);
  expect(board.getGhostHouse().getGlobalCounter()?.getValue()).toBe(0);
  board.start();
  board.nextFrame();
  expect(board.getBoardState()).toBe('started');
});

test('a new level is the next one, with the personal counters, and costs no life', () => {
  const board = levelBoard(CLASSIC_MAZE);
  board.initializeNewLife();
  board.getMaze().setTile({ row: 4, column: 1 }, Tile.EMPTY);
  board.initializeNewLevel();
  expect(board.getLevel()).toBe(2);
  expect(board.getNumberOfLives()).toBe(1);
  expect(board.getMaze().getNumberOfDots()).toBe(244);
  expect(board.getPacMan().getSpeed()).toBe(1.14);
  expect(board.getGhostHouse().getGlobalCounter()).toBeNull();
});
