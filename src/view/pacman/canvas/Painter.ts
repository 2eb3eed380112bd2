// `Pick` keeps some methods of an interface. With only getters, a painter cannot change the game.
import type { Actor } from '../../../model/pacman/board/Actor.js';
import type { Board } from '../../../model/pacman/board/Board.js';
import type { Maze } from '../../../model/pacman/maze/Maze.js';
import type { Picture } from './Picture.js';

type ShownMaze = Omit<Maze, 'setTile'>;
export type ShownActor = Pick<Actor, 'getRealX' | 'getRealY' | 'getDirection' | 'isBlocked'>;
export type ShownBoard = Pick<Board, 'getFrames'> & { getMaze(): ShownMaze; getPacMan(): ShownActor };

/** Draws one thing of the game, and each step brings its own. `B` is what it reads of the board. */
export interface Painter<B> {
  paint(board: B, picture: Picture): void;
}

export const PAINTER: symbol = Symbol.for('Painter');
