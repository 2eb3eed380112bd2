import { describe, expect, test } from '@jest/globals';
import { faultOfMaze } from '../../../../src/model/pacman/full/maze/faultOfMaze.js';
import { Layout } from '../../../../src/model/pacman/full/maze/Layout.js';
import { readMaze } from '../../../../src/model/pacman/full/maze/readMaze.js';
import { CLASSIC_MAZE, TEST_MAZE } from '../../../../src/model/pacman/maze/mazes.js';
import { withTiles } from '../board/play.js';
import { on, pixelOf, Scene } from './scene.js';

test('the classic maze is its own mirror image, with 300 corridor tiles and no dead end', () => {
  const { cells } = new Layout(CLASSIC_MAZE).corridors;
  expect(CLASSIC_MAZE.map((row) => Array.from(row).reverse().join(''))).toEqual(CLASSIC_MAZE);
  expect(cells.length).toBe(300);
  expect(cells.filter(({ exits }) => exits.length < 2)).toEqual([]);
});

test("the places that are found in the classic maze are the arcade game's", () => {
  const { pacMan, ghosts, layout } = new Scene().board;
  expect([pacMan, ...ghosts].map((actor) => `${pixelOf(actor)} ${actor.direction}`)).toEqual([
    '112,211 left',
    '112,115 left',
    '112,139 down',
    '96,139 up',
    '128,139 up',
  ]);
  expect(ghosts.map(({ penState }) => penState)).toEqual(['out', 'in', 'in', 'in']);
  expect(layout.bonusPoint).toEqual({ x: 112, y: 163 });
});

test("Pac-Man's start is found, unless it is marked", () => {
  expect(new Layout(TEST_MAZE).pacManStart).toEqual({ x: 35, y: 75 });
  expect(new Layout(withTiles(TEST_MAZE, 'P', [3, 5])).pacManStart).toEqual(on(3, 5));
  expect(new Layout(['#####', '#...#', '#.#.#', '#...#', '#####']).pacManStart).toEqual(on(3, 2));
});

describe('reading a maze', () => {
  const GRID = ['-------', '#######', '#:^P.o#', '~.#=#.~', '#.#h#.#', '#.###.#', '#_....#', '#######'];
  const CODES = [
    '7 8',
    'EE EE EE EE EE EE EE',
    'D1 DT DT DT DT DT D2',
    'DL ND NT PM SD BD DR',
    'SL SD R5 GD R6 SD SL',
    'DL SD WR EE WL SD DR',
    'DL SD C3 WT C4 SD DR',
    'DL EE SD SD SD SD DR',
    'D3 DB DB DB DB DB DA',
  ];

  test("a grid of signs and the course's codes give the same maze", () => {
    expect(readMaze(GRID.join('\n'))).toEqual(GRID);
    expect(readMaze(CODES.join('\n'))).toEqual(GRID);
  });

  test('line ends, blank lines, margins, tabs and lower-case codes change nothing', () => {
    expect(readMaze(`\r\n  ${GRID.join('  \r\n\r\n')}\r\n`)).toEqual(GRID);
    expect(readMaze(CODES.join('\r').replaceAll(' ', '\t').toLowerCase())).toEqual(GRID);
  });

  test.each([
    [[], { kind: 'wrong-size', line: 1 }],
    [Array<string>(61).fill('...'), { kind: 'wrong-size', height: 61 }],
    [['', ...GRID.with(3, '~.#=#.')], { kind: 'wrong-width', line: 5, found: 6, expected: 7 }],
    [withTiles(GRID, 'x', [2, 4]), { kind: 'unknown-sign', line: 3, column: 5, sign: 'x' }],
    [['###', '#_#', '###'], { kind: 'no-dot' }],
    [withTiles(GRID, '.', [0, 2]), { kind: 'dot-out-of-reach', line: 1, column: 3 }],
    [withTiles(GRID, 'P', [6, 1]), { kind: 'second-start', line: 7, column: 2 }],
    [withTiles(GRID, '#', [4, 3]), { kind: 'bad-door', line: 4, column: 4 }],
    [withTiles(GRID, '#', [3, 3]), { kind: 'bad-house', line: 5 }],
    [withTiles(GRID, 'h', [5, 2]), { kind: 'bad-house', line: 6, column: 3 }],
    [CODES.slice(0, -1), { kind: 'wrong-height', line: 1, found: 7, expected: 8 }],
    [CODES.with(2, 'D1 DT'), { kind: 'wrong-width', line: 3, found: 2, expected: 7 }],
    [CODES.with(2, 'D1 ZZ'), { kind: 'unknown-sign', line: 3, column: 2, sign: 'ZZ' }],
    [CODES.with(6, 'DL SD C3 EE C4 SD DR'), { kind: 'bad-door', line: 5 }],
  ])('a broken maze is refused with its line and cause (%#)', (lines, fault) => {
    expect(readMaze(lines.join('\n'))).toMatchObject(fault);
  });

  test('the supplied mazes are sound', () => {
    expect([CLASSIC_MAZE, TEST_MAZE].map(faultOfMaze)).toEqual([null, null]);
  });
});
