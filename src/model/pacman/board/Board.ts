import type { GameType } from '../maze/GameType.js';
import type { Maze } from '../maze/Maze.js';
import type { Actor } from './Actor.js';
import type { BoardState } from './BoardState.js';

/**
 * @pattern MVC Model
 * The door to the rules. It knows no window and no clock: it is told when a frame passes.
 */
export interface Board {
  getGameType(): GameType;
  getMaze(): Maze;
  getPacMan(): Actor;
  getBoardState(): BoardState;

  /** The frames played since the game began. */
  getFrames(): number;

  /** To be called once, when the board has been handed its actors. */
  initialize(): void;
  initializeNewLevel(): void;
  initializeNewLife(): void;

  /** Sends everybody back to the start, to wait for `start`. */
  startActors(): void;
  start(): void;
  nextFrame(): void;
}
