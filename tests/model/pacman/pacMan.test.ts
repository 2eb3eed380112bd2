import { describe, expect, test } from '@jest/globals';
import { TEST_MAZE } from '../../../src/model/pacman/maze/mazes.js';
import { Down, Left, pixelOf, Right, Scene, TURNINGS, Up, withTiles } from './scene.js';

const facing = ({ pacMan }: Scene) => [pacMan.direction, pacMan.intention];

describe.each(TURNINGS)('with %s', (turning) => {
  const small = (more = {}) => new Scene({ maze: TEST_MAZE, ...more }, { turning });

  test('a reversal applies at once, anywhere', () => {
    const scene = small();
    expect(scene.moves(1)).toEqual(['34,75']);
    expect([scene.ask(Right).moves(1), facing(scene), scene.moves(1)]).toEqual([
      ['35,75'],
      [Right, null],
      ['36,75'],
    ]);
    expect(scene.ask(Left).moves(2)).toEqual(['35,75', '34,75']);
  });

  test('a turn that meets a wall at the next centre is forgotten, and an opening just passed is not taken', () => {
    const scene = small();
    scene.moves(1);
    expect([scene.ask(Up).moves(8).at(-1), facing(scene)]).toEqual(['26,75', [Left, null]]);
    expect([scene.ask(Down).moves(8).at(-1), facing(scene)]).toEqual(['18,75', [Left, null]]);
  });

  test('one pixel left of the first is the last', () => {
    expect(small().moves(36).slice(-5)).toEqual(['3,75', '2,75', '1,75', '0,75', '71,75']);
  });

  test('he stops on the centre before a wall, and is blocked from the first move that fails', () => {
    const scene = small({ pacMan: { direction: Up } });
    const story = [
      [null, 48, '35,27', false],
      [null, 1, '35,27', true],
      [Up, 1, '35,27', true],
      [Down, 1, '35,28', false],
      [Up, 1, '35,27', false],
      [null, 1, '35,27', true],
      [Left, 1, '34,27', false],
      [null, 8, '27,27', true],
      [Right, 1, '28,27', false],
    ] as const;
    for (const [asked, moves, pixel, isBlocked] of story) {
      if (asked !== null) scene.ask(asked);
      expect([scene.moves(moves).at(-1), scene.pacMan.isBlocked]).toEqual([pixel, isBlocked]);
    }
  });

  test('his position is fractional, and his pixel is rounded down', () => {
    const scene = small();
    expect([scene.moves(1, 50), scene.pacMan.x, scene.moves(1, 50), scene.pacMan.x]).toEqual([
      ['34,75'],
      34.5,
      ['34,75'],
      34,
    ]);
  });

  test('a fast move keeps its whole step past a centre, but ends on the centre before a wall', () => {
    expect(small().moves(6, 150).at(-1)).toBe('26,75');
    const upward = small({ pacMan: { direction: Up } });
    upward.moves(39, 126);
    expect(upward.pacMan.y).toBe(27);
  });

  test('he stands still for his stop time, and keeps an intention that is given meanwhile', () => {
    const scene = small({ pacMan: { stopTime: 2 } });
    const xs = (count: number) => Array.from({ length: count }, () => scene.frames().pacMan.x);
    expect(xs(3)).toEqual([35, 35, 34]);
    scene.pacMan.stopTime = 1;
    expect(xs(2)).toEqual([34, 33]);
    scene.pacMan.stopTime = 1;
    scene.ask(Right);
    expect(xs(2)).toEqual([33, 34]);
  });

  test.each([
    ['a dot', '.', 10, [23, 22]],
    ['an energizer', 'o', 50, [23, 23, 23, 22]],
  ])('%s is eaten on entering its tile, and holds him up', (_, sign, score, xs) => {
    const scene = small({ maze: withTiles(TEST_MAZE, sign, [9, 2]) });
    expect([scene.until(() => scene.score > 0), scene.pacMan.x, scene.score, scene.dots]).toEqual([
      12,
      23,
      score,
      17,
    ]);
    expect(scene.board.maze.tileAt({ row: 9, column: 2 }).sign).toBe('_');
    expect(xs.map(() => scene.frames().pacMan.x)).toEqual(xs);
  });
});

describe('with plain turns', () => {
  const small = () => new Scene({ maze: TEST_MAZE }, { turning: 'plain-turns' });

  test.each([
    [Up, '35,74'],
    [Down, '35,76'],
  ])('he turns %s in the move that reaches the centre, and goes that way in the next', (way, next) => {
    const scene = small();
    scene.moves(5);
    expect(scene.ask(Right).moves(1)).toEqual(['31,75']);
    expect([scene.ask(way).moves(3), facing(scene)]).toEqual([
      ['32,75', '33,75', '34,75'],
      [Right, way],
    ]);
    expect([scene.moves(1), facing(scene), scene.moves(1)]).toEqual([['35,75'], [way, null], [next]]);
  });

  test.each([150, 140])('a move of %i hundredths that turns ends exactly on the centre', (step) => {
    const scene = small();
    expect(scene.moves(3, step)[0]).toBe('33,75');
    scene.ask(Right).moves(1, step);
    scene.ask(Up).moves(2, step);
    expect([scene.pacMan.direction, scene.pacMan.x, scene.pacMan.y]).toEqual([Up, 35, 75]);
  });
});

describe('with cornering', () => {
  const at = (x: number, direction = Right) => new Scene({ maze: TEST_MAZE, pacMan: { x, direction } });

  test.each([
    [Up, ['32,74', '33,73', '34,72', '35,71', '35,70']],
    [Down, ['32,76', '33,77', '34,78', '35,79', '35,80']],
  ])('he turns %s on entering the tile, and cuts the corner diagonally', (way, [first, ...others]) => {
    const scene = at(30);
    expect([scene.ask(way).moves(1), facing(scene)]).toEqual([['31,75'], [Right, way]]);
    expect([scene.moves(1), facing(scene), scene.moves(4)]).toEqual([[first], [way, null], others]);
  });

  test('a fast cut settles exactly on the centre line', () => {
    const scene = at(35, Left);
    scene.moves(4, 150);
    scene.ask(Right).moves(1, 150);
    expect([scene.ask(Up).moves(1, 150), scene.pacMan.direction]).toEqual([['32,73'], Up]);
    scene.moves(5, 150);
    expect(scene.pacMan.x).toBe(35);
  });

  test('from the right a tile has four pixels before its centre, and a cut may start on any of them', () => {
    expect(at(40, Left).ask(Up).moves(6)).toEqual(['39,74', '38,73', '37,72', '36,71', '35,70', '35,69']);
    expect(at(37, Left).ask(Up).moves(3)).toEqual(['36,74', '35,73', '35,72']);
  });

  test('even a reversal waits for the end of the cut', () => {
    const scene = at(31);
    scene.ask(Up).moves(1);
    expect(scene.ask(Down).moves(4)).toEqual(['33,73', '34,72', '35,71', '35,72']);
    expect(pixelOf(scene.pacMan)).toBe('35,72');
  });
});
