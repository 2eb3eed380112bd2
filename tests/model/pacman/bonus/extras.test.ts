// Each test has one part of the board act alone, so that it needs none of the others.
import { describe, expect, test } from '@jest/globals';
import { Chance } from '../../../../src/model/core/Chance.js';
import { ArcadeBoard } from '../../../../src/model/pacman/bonus/ArcadeBoard.js';
import { Elroy } from '../../../../src/model/pacman/bonus/Elroy.js';
import { ElroyRule } from '../../../../src/model/pacman/bonus/ElroyRule.js';
import { EventList } from '../../../../src/model/pacman/bonus/EventList.js';
import { ExtraLife } from '../../../../src/model/pacman/bonus/ExtraLife.js';
import { Fruit } from '../../../../src/model/pacman/bonus/Fruit.js';
import { GameType } from '../../../../src/model/pacman/maze/GameType.js';
import { Tile } from '../../../../src/model/pacman/maze/Tile.js';
import { started } from '../board/play.js';

function boardWithDots(left: number) {
  const board = started(new ArcadeBoard(GameType.CLASSIC, Chance.fromSeed(1)));
  const maze = board.getMaze();
  for (const tile of maze.findTiles(({ hasDot }) => hasDot).slice(left)) maze.setTile(tile, Tile.EMPTY);
  return board;
}

describe('Elroy alone', () => {
  test.each([
    [21, 0.94, { row: 0, column: 25 }],
    [20, 1, { row: 26, column: 14 }],
    [11, 1, { row: 26, column: 14 }],
    [10, 1.14, { row: 26, column: 14 }],
  ])('with %i dots left hunts at %f, and scatters towards %j', (dots, speed, target) => {
    const board = boardWithDots(dots);
    board.addGhost((house) => new Elroy(board, house));
    expect(board.getGhosts()[0]?.getHuntingSpeed()).toBe(speed);
    expect(board.getGhosts()[0]?.getScatterTarget()).toEqual(target);
  });

  test("follows the level's threshold, unless he is suspended", () => {
    const board = boardWithDots(30);
    const rule = new ElroyRule(board);
    board.setLevel(2);
    expect(rule.getStage()).toBe(1);
    board.setLevel(9);
    expect(rule.getStage()).toBe(2);
    rule.suspend();
    expect(rule.getStage()).toBe(0);
  });
});

describe('the extra life alone', () => {
  test('comes once, when its score is reached, and is announced', () => {
    const board = boardWithDots(244);
    const told: object[] = [];
    const extraLife = new ExtraLife(board, { update: (event) => told.push(event) });
    const livesAt = (score: number) => {
      board.getScore = () => score;
      extraLife.nextFrame();
      return board.getNumberOfLives();
    };
    expect([9990, 10_000, 30_000].map(livesAt)).toEqual([2, 3, 3]);
    expect(told).toEqual([{ kind: 'extra-life', tile: { row: 26, column: 14 }, value: 1 }]);
  });

  test('is kept in a list, after the other events of its frame and until the next', () => {
    const list = new EventList();
    const tile = { row: 0, column: 0 };
    list.update({ kind: 'eat-bonus', tile, value: 100 });
    list.update({ kind: 'extra-life', tile, value: 1 });
    expect(list.getEvents().map(({ kind }) => kind)).toEqual(['eat-bonus', 'extra-life']);
    list.nextFrame();
    expect(list.getEvents()).toEqual([]);
  });
});

describe('the fruit alone', () => {
  test.each([
    [69, 0],
    [70, 570],
    [71, 0],
    [170, 570],
  ])('with %i dots eaten, stays for %i frames', (eaten, frames) => {
    const fruit = new Fruit(boardWithDots(244 - eaten));
    fruit.update();
    expect(fruit.getStopTime()).toBe(frames);
  });
});
