import { describe, expect, test } from '@jest/globals';
import { BoardState } from '../../../../src/model/pacman/board/BoardState.js';
import { speedsOf } from '../../../../src/model/pacman/ghosts/Speeds.js';
import { CLASSIC_MAZE } from '../../../../src/model/pacman/maze/mazes.js';
import { Tile } from '../../../../src/model/pacman/maze/Tile.js';
import { playUntil, Right, RING, withTiles } from '../board/play.js';
import { BLINKY } from '../chase/turnsOf.js';
import {
  areAll,
  Dead,
  Frightened,
  FrightenedEnd,
  ghostOf,
  levelBoard,
  placeOut,
  Scatter,
} from './levelBoard.js';

test('a player who never steers is caught three times, and a spare life is spent when the next begins', () => {
  const board = levelBoard(CLASSIC_MAZE);
  const story = [2, 1, 0].map((lives) => {
    if (board.getBoardState() === BoardState.LifeOver) board.initializeNewLife();
    board.start();
    playUntil(board, () => board.getBoardState() !== BoardState.Started);
    expect(board.getNumberOfLives()).toBe(lives);
    return board.getBoardState();
  });
  expect(story).toEqual(['life-over', 'life-over', 'game-over']);
  expect(board.getScore()).toBe(70);
});

test.each([
  [[1], [1, 1.14, 0.94, 0.63, 0.5, 1, 1.14]],
  [
    [2, 4],
    [1.14, 1.2, 1.07, 0.69, 0.57, 1.14, 1.2],
  ],
  [
    [5, 20],
    [1.26, 1.26, 1.2, 0.75, 0.63, 1.26, 1.33],
  ],
  [
    [21, 255],
    [1.14, 1.26, 1.2, 0.75, 0.63, 1.26, 1.33],
  ],
])('the speeds of levels %j', (levels, speeds) => {
  for (const level of levels) expect(Object.values(speedsOf(level))).toEqual(speeds);
});

test.each([
  [1, [420, 1620, 2040, 3240, 3540, 4740, 5040]],
  [2, [420, 1620, 2040, 3240, 3540, 65_520, 65_521]],
  [4, [420, 1620, 2040, 3240, 3540, 65_520, 65_521]],
  [5, [300, 1500, 1800, 3000, 3300, 65_520, 65_521]],
])('on level %i the mode changes after frames %j', (level, switches) => {
  const board = levelBoard(RING, level, 0);
  const seen = switches.map(() => {
    const before = board.getHuntingState();
    playUntil(board, () => board.getHuntingState() !== before);
    return board.getFrames();
  });
  expect(seen).toEqual(switches);
});

describe('an energizer', () => {
  function energized(level: number) {
    const board = levelBoard(RING, level);
    board.getMaze().setTile({ row: 26, column: 13 }, Tile.ENERGIZER);
    board.nextFrame();
    return board;
  }

  test('frightens every ghost, reverses them, and changes the speeds', () => {
    const board = energized(1);
    expect(areAll(board, Frightened)).toBe(true);
    expect(ghostOf(board, BLINKY).getIntention()).toBe(Right);
    expect(board.getPacMan().getSpeed()).toBe(1.14);
    expect(board.getGhosts().map((ghost) => ghost.getSpeed())).toEqual([0.63, 0.5, 0.5, 0.5]);
  });

  const BLUE = [360, 300, 240, 180, 120, 300, 120, 120, 60, 300, 120, 60, 60, 180, 60, 60, 0, 60];
  test.each(BLUE.map((blue, index) => ({ level: index + 1, blue })).filter(({ blue }) => blue > 0))(
    'on level $level keeps them blue for $blue frames, its own included, and then they flash',
    ({ level, blue }) => {
      const board = energized(level);
      expect(playUntil(board, () => areAll(board, FrightenedEnd))).toBe(blue - 1);
      expect(playUntil(board, () => areAll(board, Scatter))).toBe(blue === 60 ? 90 : 150);
    },
  );

  test.each([
    [1, 250],
    [2, 650],
    [3, 1450],
    [4, 3050],
  ])('eating %i ghosts on it brings the score to %i', (count, score) => {
    const board = levelBoard(withTiles(RING, 'o', [20, 12]), 1, count);
    for (const ghost of board.getGhosts()) placeOut(ghost);
    board.getPacMan().setPosition({ x: 112, y: 163 });
    playUntil(board, () => areAll(board, Dead));
    expect(board.getScore()).toBe(score);
    expect(ghostOf(board, BLINKY).getSpeed()).toBe(1.26);
  });
});
