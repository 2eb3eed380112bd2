import { describe, expect, test } from '@jest/globals';
import { AbstractActor } from '../../../../src/model/pacman/board/AbstractActor.js';
import { AbstractBoard } from '../../../../src/model/pacman/board/AbstractBoard.js';
import { BoardState } from '../../../../src/model/pacman/board/BoardState.js';
import { MazeBoard } from '../../../../src/model/pacman/board/MazeBoard.js';
import type { Direction } from '../../../../src/model/pacman/maze/Direction.js';
import { GameType } from '../../../../src/model/pacman/maze/GameType.js';
import { Tile } from '../../../../src/model/pacman/maze/Tile.js';
import { Left, moves, Up } from './play.js';

describe('any board', () => {
  /** Its two parts only note what they are told, and its first frame ends the life. */
  class NotingBoard extends AbstractBoard {
    readonly notes: string[] = [];

    protected listParts() {
      return ['first', 'second'].map((name) => ({
        start: () => this.notes.push(`${name} starts`),
        nextFrame: () => this.notes.push(`${name} acts`),
      }));
    }

    protected stateAfterFrame() {
      this.notes.push('the board looks');
      return BoardState.LifeOver;
    }
  }

  function afterFrame() {
    const board = new NotingBoard(GameType.TEST);
    board.initialize();
    board.start();
    board.nextFrame();
    return board;
  }

  test('starts its parts, has each act in turn, and only then sees where the game stands', () => {
    const board = afterFrame();
    expect(board.notes).toEqual([
      'first starts',
      'second starts',
      'first acts',
      'second acts',
      'the board looks',
    ]);
    expect(board.getBoardState()).toBe(BoardState.LifeOver);
    expect(board.getFrames()).toBe(1);
  });

  test('begins a level with a new maze, and waits for the start', () => {
    const board = afterFrame();
    board.getMaze().setTile({ row: 9, column: 2 }, Tile.EMPTY);
    board.initializeNewLevel();
    expect(board.getMaze().getNumberOfDots()).toBe(18);
    expect(board.notes.slice(5)).toEqual(['first starts', 'second starts']);
    expect(board.getBoardState()).toBe(BoardState.Initial);
  });
});

describe('any actor', () => {
  /** It goes left, three pixels at a time, and takes `way` at each centre. The crossing's centre is at 35,75. */
  class Walker extends AbstractActor {
    readonly centres: number[] = [];
    isWilling = true;

    constructor(
      x: number,
      readonly way: Direction = Left,
    ) {
      super(new MazeBoard(GameType.TEST));
      this.setPosition({ x, y: 75 });
      this.setSpeed(3);
    }

    protected setOff() {
      return this.isWilling;
    }

    protected decideAtCentre() {
      this.centres.push(this.getRealX());
      this.direction = this.way;
    }
  }

  test('decides exactly on each centre, and keeps the rest of its step if it goes straight on', () => {
    const walker = new Walker(39);
    expect(moves(walker, 4)).toEqual(['36,75', '33,75', '30,75', '27,75']);
    expect(walker.centres).toEqual([35, 27]);
  });

  test('loses the rest of its step if it turns', () => {
    expect(moves(new Walker(36, Up), 2)).toEqual(['35,75', '35,72']);
  });

  test('loses it too before a wall', () => {
    const walker = new Walker(0);
    walker.setPosition({ x: 28, y: 27 });
    expect(moves(walker, 1)).toEqual(['27,27']);
  });

  test('stays where it is if it does not set off', () => {
    const walker = new Walker(39);
    walker.isWilling = false;
    expect(moves(walker, 1)).toEqual(['39,75']);
  });

  test('lets its stop time run out before it moves', () => {
    const walker = new Walker(39);
    walker.setStopTime(2);
    const places = [1, 2, 3].map(() => {
      walker.nextFrame();
      return walker.getX();
    });
    expect(places).toEqual([39, 39, 36]);
  });
});
