import { expect, test } from '@jest/globals';
import { createTimedBoard } from '../../../exercises/pacman/createTimedBoard.js';
import { GameType } from '../../../src/model/pacman/maze/GameType.js';
import { playFrames, started } from '../../model/pacman/board/play.js';

test.each([1, 5])('the game is over at the end of frame %i, and not before', (frames) => {
  const board = started(createTimedBoard(GameType.TEST, frames));
  playFrames(board, frames - 1);
  expect(board.getBoardState()).toBe('started');
  board.nextFrame();
  expect(board.getBoardState()).toBe('game-over');
});

test('Pac-Man moves in every frame, the last included', () => {
  const board = started(createTimedBoard(GameType.TEST, 5));
  playFrames(board, 5);
  expect(board.getPacMan().getX()).toBe(30);
});
