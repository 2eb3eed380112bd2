import { describe, expect, test } from '@jest/globals';
import { Junction } from '../../../../src/model/pacman/chase/Junction.js';
import type { GhostState } from '../../../../src/model/pacman/ghosts/GhostState.js';
import type { Direction } from '../../../../src/model/pacman/maze/Direction.js';
import { centreOf, type TilePosition } from '../../../../src/model/pacman/maze/geometry.js';
import { CLASSIC_MAZE } from '../../../../src/model/pacman/maze/mazes.js';
import { Down, Left, playFrames, playUntil, Right, RING, Up, withTiles } from '../board/play.js';
import { BLINKY, CLYDE, INKY, PINKY, turnsOf } from '../chase/turnsOf.js';
import {
  Chase,
  Dead,
  Frightened,
  FrightenedEnd,
  GetIn,
  GetOut,
  ghostOf,
  In,
  levelBoard,
  placeOut,
  Scatter,
} from './levelBoard.js';

const textOf = (tile: TilePosition | null) => tile && `${tile.row},${tile.column}`;

describe('targets', () => {
  test("a ghost's target depends on its mode", () => {
    const targetsIn = (state: GhostState) =>
      levelBoard(CLASSIC_MAZE)
        .getGhosts()
        .map((ghost) => textOf(placeOut(ghost, state).getTarget()));
    expect(targetsIn(Scatter)).toEqual(['0,25', '0,2', '34,27', '34,0']);
    expect(targetsIn(Frightened)).toEqual([null, null, null, null]);
    expect(targetsIn(FrightenedEnd)).toEqual([null, null, null, null]);
    expect(targetsIn(Dead)).toEqual(['14,13', '14,13', '14,13', '14,13']);
  });

  test.each([
    [BLINKY, ['26,13', '26,13', '26,13', '26,13']],
    [PINKY, ['26,9', '26,17', '30,13', '22,9']],
    [INKY, ['38,9', '38,17', '42,13', '34,9']],
  ])(
    "%s's chase target follows the way that Pac-Man faces, with the arcade's slip when it is up",
    (type, expected) => {
      const board = levelBoard(CLASSIC_MAZE);
      const ghost = placeOut(ghostOf(board, type), Chase);
      playFrames(board, 8);
      const targets = [Left, Right, Down, Up].map((direction) => {
        board.getPacMan().setDirection(direction);
        return textOf(ghost.getTarget());
      });
      expect(targets).toEqual(expected);
    },
  );

  test('Clyde chases from eight tiles or more, and makes for his corner when he is nearer', () => {
    const board = levelBoard(CLASSIC_MAZE);
    const clyde = placeOut(ghostOf(board, CLYDE), Chase);
    board.getPacMan().setPosition(centreOf({ row: 8, column: 1 }));
    clyde.setPosition(centreOf({ row: 8, column: 9 }));
    expect(textOf(clyde.getTarget())).toBe('8,1');
    clyde.setPosition(centreOf({ row: 8, column: 8 }));
    expect(textOf(clyde.getTarget())).toBe('34,0');
  });
});

describe('moving', () => {
  test('a frightened ghost never turns back', () => {
    const board = levelBoard(RING);
    board.disableStateTime();
    const blinky = placeOut(ghostOf(board, BLINKY), Frightened);
    expect(turnsOf(blinky, 4)).toEqual(['down 14,9', 'right 20,9', 'up 20,18', 'left 14,18']);
  });

  test('a frightened ghost draws one of four directions evenly, and takes the next clockwise for the way back', () => {
    const board = levelBoard(CLASSIC_MAZE);
    const blinky = placeOut(ghostOf(board, BLINKY), Frightened);
    const junction = new Junction(board.getMaze(), { row: 8, column: 6 }, Up);
    const draws = Array.from({ length: 2000 }, () => blinky.chooseExit(junction));
    const shareOf = (way: Direction) => draws.filter((draw) => draw === way).length / draws.length;
    expect(shareOf(Up)).toBeCloseTo(0.25, 1);
    expect(shareOf(Right)).toBeCloseTo(0.25, 1);
    expect(shareOf(Down)).toBe(0);
  });

  test.each([
    [Scatter, [Left]],
    [Frightened, [Up, Left]],
    [Dead, [Up]],
  ])('only a hunting ghost obeys the no-up rule (%s)', (state, exits) => {
    const board = levelBoard(CLASSIC_MAZE);
    const blinky = placeOut(ghostOf(board, BLINKY), state);
    const junction = new Junction(board.getMaze(), { row: 26, column: 12 }, Left);
    expect(new Set(Array.from({ length: 20 }, () => blinky.chooseExit(junction)))).toEqual(new Set(exits));
  });

  test.each([
    [1, 0.5],
    [4, 0.57],
  ])('on level %i a ghost slows to %f in the frame in which it enters a tunnel', (level, speed) => {
    const board = levelBoard(withTiles(CLASSIC_MAZE, '~', [14, 12]), level);
    const blinky = ghostOf(board, BLINKY);
    playUntil(board, () => blinky.getCurrentTile().column === 12);
    expect(blinky.getSpeed()).toBe(speed);
  });
});

describe('orders to reverse', () => {
  test('a change from scatter to chase turns a ghost round at its next centre', () => {
    const blinky = ghostOf(levelBoard(CLASSIC_MAZE), BLINKY);
    blinky.changeGhostState(Chase);
    expect(blinky.getDirection()).toBe(Left);
    expect(blinky.getOutOfPenDirection()).toBe(Left);
    expect(turnsOf(blinky, 1)).toEqual(['right 14,13']);
  });

  test.each([In, GetIn, GetOut])('a ghost of the house (%s) will leave by the right instead', (penState) => {
    const inky = ghostOf(levelBoard(CLASSIC_MAZE), INKY);
    inky.setGhostPenState(penState);
    inky.reverseDirectionIntention();
    inky.reverseDirectionIntention();
    expect(inky.getOutOfPenDirection()).toBe(Right);
    expect(inky.getIntention()).toBe(Up);
  });
});
