import { expect, test } from '@jest/globals';
import { Junction } from '../../../../src/model/pacman/chase/Junction.js';
import type { Direction } from '../../../../src/model/pacman/maze/Direction.js';
import { GameType } from '../../../../src/model/pacman/maze/GameType.js';
import { GridMaze } from '../../../../src/model/pacman/maze/GridMaze.js';
import { Down, Left, Right, Up } from '../board/play.js';

const at = (row: number, column: number, heading: Direction) =>
  new Junction(GameType.CLASSIC.createMaze(), { row, column }, heading);

test('a junction offers every exit but the way back, and up only if that is allowed', () => {
  expect(at(8, 6, Left).getExits()).toEqual([Up, Left, Down]);
  expect(at(8, 6, Left).getExits(false)).toEqual([Left, Down]);
  expect(at(4, 1, Left).getExits()).toEqual([Down]);
});

test('a junction that is a dead end offers the way back, or else whatever is open', () => {
  const maze = new GridMaze(['#_#', '#__', '###']);
  expect(new Junction(maze, { row: 1, column: 1 }, Left).getExits(false)).toEqual([Right]);
  expect(new Junction(maze, { row: 0, column: 1 }, Up).getExits()).toEqual([Down]);
  expect(
    new Junction(new GridMaze(['#_#', '#_#', '###']), { row: 1, column: 1 }, Left).getExits(false),
  ).toEqual([Up]);
});

test('a junction leads towards a target as the crow flies', () => {
  expect(at(8, 6, Left).towards({ row: 30, column: 6 })).toBe(Down);
  expect(at(8, 6, Left).towards({ row: 0, column: 6 })).toBe(Up);
});

test('a junction on a no-up tile does not lead up towards a target, though up may be the cheapest', () => {
  expect(at(14, 12, Left).towards({ row: 0, column: 12 })).toBe(Left);
  expect(at(14, 12, Left).cheapest((next) => next.row)).toBe(Up);
});
