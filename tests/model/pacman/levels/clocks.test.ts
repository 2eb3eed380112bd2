// Each test has one part of the board act alone, so that it needs none of the others.
import { describe, expect, test } from '@jest/globals';
import type { BoardPart } from '../../../../src/model/pacman/board/BoardPart.js';
import { Score } from '../../../../src/model/pacman/chase/Score.js';
import { Counter } from '../../../../src/model/pacman/ghosts/Counter.js';
import { Feast } from '../../../../src/model/pacman/levels/Feast.js';
import { Fright } from '../../../../src/model/pacman/levels/Fright.js';
import { GhostHouse } from '../../../../src/model/pacman/levels/GhostHouse.js';
import { Timetable } from '../../../../src/model/pacman/levels/Timetable.js';
import { CLASSIC_MAZE, TEST_MAZE } from '../../../../src/model/pacman/maze/mazes.js';
import { Right } from '../board/play.js';
import { BLINKY, CLYDE, INKY, PINKY } from '../chase/turnsOf.js';
import {
  areAll,
  Chase,
  Dead,
  Frightened,
  FrightenedEnd,
  ghostOf,
  In,
  levelBoard,
  placeOut,
  Scatter,
} from './levelBoard.js';

function play(part: BoardPart, frames: number) {
  for (let frame = 0; frame < frames; frame++) part.nextFrame();
}

describe('the timetable alone', () => {
  function timed() {
    const board = levelBoard(CLASSIC_MAZE);
    const timetable = new Timetable(board);
    timetable.start();
    return { board, timetable };
  }

  test('tells every ghost of a new phase, in the frame that ends the old one', () => {
    const { board, timetable } = timed();
    play(timetable, 419);
    expect(areAll(board, Scatter)).toBe(true);
    expect(ghostOf(board, BLINKY).getIntention()).not.toBe(Right);
    play(timetable, 1);
    expect(areAll(board, Chase)).toBe(true);
    play(timetable, 1200);
    expect(areAll(board, Scatter)).toBe(true);
  });

  test('stands still during a fright, and once it is disabled', () => {
    const { board, timetable } = timed();
    board.getFrightFramesLeft = () => 1;
    play(timetable, 5);
    board.getFrightFramesLeft = () => 0;
    timetable.disable();
    play(timetable, 5);
    expect(timetable.getFramesLeft()).toBe(420);
  });
});

describe('the fright alone', () => {
  function after(kind: 'eat-small-dot' | 'eat-big-dot', level = 1, rows = CLASSIC_MAZE) {
    const board = levelBoard(rows, level);
    const feast = new Feast(board, new Score());
    const fright = new Fright(board, feast);
    feast.ghostsEaten.inc();
    fright.update({ kind, tile: { row: 0, column: 0 }, value: 0 });
    return { board, feast, fright };
  }

  test('takes no notice of a small dot', () => {
    const { board, fright } = after('eat-small-dot');
    play(fright, 1);
    expect(fright.getFramesLeft()).toBe(0);
    expect(areAll(board, Scatter)).toBe(true);
  });

  test('turns the ghosts round and blue, and starts the count of eaten ghosts again', () => {
    const { board, feast, fright } = after('eat-big-dot');
    expect(areAll(board, Frightened)).toBe(true);
    expect(ghostOf(board, BLINKY).getIntention()).toBe(Right);
    expect(fright.getFramesLeft()).toBe(510);
    expect(feast.ghostsEaten.getValue()).toBe(0);
  });

  test.each([
    [359, Frightened],
    [360, FrightenedEnd],
    [509, FrightenedEnd],
    [510, Scatter],
  ])('leaves them, after %i frames, %s', (frames, state) => {
    const { board, fright } = after('eat-big-dot');
    play(fright, frames);
    expect(board.getGhosts().map((ghost) => ghost.getGhostState())).toEqual([state, state, state, state]);
  });

  test('only turns them round on a level with no blue time, and does not start in a maze with no house', () => {
    const { board } = after('eat-big-dot', 17);
    expect(areAll(board, Scatter)).toBe(true);
    expect(ghostOf(board, BLINKY).getIntention()).toBe(Right);
    expect(after('eat-big-dot', 1, TEST_MAZE).fright.getFramesLeft()).toBe(0);
  });
});

test('the feast alone eats the edible ghosts that Pac-Man touches, each for twice the last', () => {
  const board = levelBoard(CLASSIC_MAZE);
  const score = new Score();
  const feast = new Feast(board, score);
  const gains: object[] = [];
  score.attach({ update: (gain) => gains.push(gain) });
  for (const ghost of board.getGhosts()) placeOut(ghost, Frightened);
  placeOut(ghostOf(board, PINKY), Chase);
  feast.nextFrame();
  expect(gains).toEqual([]);
  board.getPacMan().setPosition(ghostOf(board, BLINKY).house.doorPoint);
  play(feast, 2);
  const eaten = { kind: 'eat-ghost', tile: { row: 14, column: 14 } };
  expect(gains).toEqual([
    { ...eaten, ghost: BLINKY, value: 200 },
    { ...eaten, ghost: INKY, value: 400 },
    { ...eaten, ghost: CLYDE, value: 800 },
  ]);
  expect(ghostOf(board, CLYDE).getGhostState()).toBe(Dead);
});

describe('the house alone', () => {
  test('counts a dot for the first ghost that waits, or else on the global counter if that is on', () => {
    const house = levelBoard(CLASSIC_MAZE).getGhostHouse();
    house.update();
    house.useGlobalCounter();
    house.update();
    expect([PINKY, INKY].map((type) => house.getDotCounter(type).getValue())).toEqual([1, 0]);
    expect(house.getGlobalCounter()?.getValue()).toBe(1);
  });

  test('takes no notice of a ghost that is not waiting', () => {
    const board = levelBoard(CLASSIC_MAZE);
    const house = board.getGhostHouse();
    placeOut(ghostOf(board, CLYDE));
    house.useGlobalCounter();
    house.getGlobalCounter()?.reset(32);
    house.nextFrame();
    expect(house.getGlobalCounter()?.getValue()).toBe(32);
  });

  test('counts no dot when nobody waits', () => {
    const board = levelBoard(CLASSIC_MAZE, 1, 1);
    board.getGhostHouse().update();
    expect(board.getGhostHouse().getDotCounter(BLINKY).getValue()).toBe(0);
  });

  test('lets out whoever has had enough dots, and the next one when no dot has been eaten for long', () => {
    const board = levelBoard(CLASSIC_MAZE);
    const timer = new Counter(1);
    const house = new GhostHouse(board, timer);
    const waiting = () =>
      [PINKY, INKY, CLYDE].filter((type) => ghostOf(board, type).getGhostPenState() === In);
    house.start();
    play(house, 2);
    expect(waiting()).toEqual([INKY, CLYDE]);
    timer.inc();
    play(house, 2);
    expect(waiting()).toEqual([CLYDE]);
  });
});
