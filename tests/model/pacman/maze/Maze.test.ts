import { expect, test } from '@jest/globals';
import { GameType } from '../../../../src/model/pacman/maze/GameType.js';
import { tileOf } from '../../../../src/model/pacman/maze/geometry.js';
import { GridMaze } from '../../../../src/model/pacman/maze/GridMaze.js';
import { Tile } from '../../../../src/model/pacman/maze/Tile.js';
import { Down, Left, Right, Up } from '../board/play.js';

test('a maze wraps on all four sides', () => {
  const maze = new GridMaze(Array<string>(15).fill('_'.repeat(10)));
  const corner = { row: 0, column: 0 };
  expect(maze.getNeighbourTilePosition(corner, Left)).toEqual({ row: 0, column: 9 });
  expect(maze.getNeighbourTilePosition(corner, Up)).toEqual({ row: 14, column: 0 });
  expect(maze.getNeighbourTilePosition({ row: 0, column: 9 }, Right)).toEqual(corner);
  expect(maze.getNeighbourTilePosition({ row: 14, column: 0 }, Down)).toEqual(corner);
});

test('a pixel lies in the tile of its eighths', () => {
  expect(tileOf({ x: 26, y: 16 })).toEqual({ row: 2, column: 3 });
  expect(tileOf({ x: 79, y: 119 })).toEqual({ row: 14, column: 9 });
});

test.each([
  [Tile.DOT, 18],
  [Tile.ENERGIZER, 18],
  [Tile.EMPTY, 17],
])('a maze keeps count of what is left to eat (%#)', (tile, dots) => {
  const maze = GameType.TEST.createMaze();
  maze.setTile({ row: 9, column: 2 }, tile);
  expect(maze.getNumberOfDots()).toBe(dots);
});

test('a no-up tile stays one when its dot is eaten', () => {
  expect(Tile.NO_UP_DOT.clearDot()).toBe(Tile.NO_UP);
});

test("the classic maze has the arcade game's dots and start", () => {
  expect(GameType.CLASSIC.numberOfDots).toBe(244);
  expect(GameType.CLASSIC.pacManStart).toEqual({ x: 112, y: 211 });
});

test('line ends, blank lines and margins change nothing in a file', () => {
  expect(GameType.fromFile('\uFEFF\r\n  ####  \r\n\r\n#P.#\r####\n').rows).toEqual(['####', '#P.#', '####']);
});

test.each([
  ['', 'Line 1: wrong-size'],
  ['###\n#.\n###', 'Line 2: wrong-width'],
  ['###\n#.#\n#x#', 'Line 3: unknown-sign'],
  ['###\n#_#\n###', 'Line 1: no-dot'],
])('a broken file is refused with its line and cause (%#)', (text, message) => {
  expect(() => GameType.fromFile(text)).toThrow(message);
});

test('a tile is found by its row and its column, and beyond the edges all is outside', () => {
  const maze = new GridMaze(['#.', 'o_']);
  expect(maze.getTile({ row: 0, column: 1 }).sign).toBe('.');
  expect(maze.getTile({ row: 2, column: 0 }).sign).toBe('-');
  expect(maze.getTile({ row: 0, column: -1 }).sign).toBe('-');
});

test('a tile that is set takes the place of one other', () => {
  const maze = new GridMaze(['#_.']);
  maze.setTile({ row: 0, column: 1 }, Tile.ENERGIZER);
  expect([0, 1, 2].map((column) => maze.getTile({ row: 0, column }).sign)).toEqual(['#', 'o', '.']);
  expect(maze.getNumberOfDots()).toBe(2);
});

test('the exits of a tile are its neighbours that are no wall, in the order up, left, down, right', () => {
  const maze = GameType.CLASSIC.createMaze();
  expect(maze.getExits({ row: 8, column: 6 })).toEqual([Up, Left, Down, Right]);
  expect(maze.getExits({ row: 14, column: 13 })).toEqual([Left, Right]);
});
