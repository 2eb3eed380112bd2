import type { Actor } from '../../../../src/model/pacman/board/Actor.js';
import type { Board } from '../../../../src/model/pacman/board/Board.js';
import { Direction } from '../../../../src/model/pacman/maze/Direction.js';
import { CLASSIC_MAZE } from '../../../../src/model/pacman/maze/mazes.js';

export const { Up, Left, Down, Right } = Direction;

/** A maze with this sign on each of these tiles, given as [row, column]. */
export function withTiles(maze: readonly string[], sign: string, ...tiles: [number, number][]) {
  const isChanged = (row: number, column: number) => tiles.some(([r, c]) => r === row && c === column);
  return maze.map((signs, row) =>
    Array.from(signs, (old, column) => (isChanged(row, column) ? sign : old)).join(''),
  );
}

/** The classic maze, with the ghosts walled into the loop round their house. */
export const RING = withTiles(CLASSIC_MAZE, '#', [13, 12], [13, 15], [17, 8], [17, 19], [21, 9], [21, 18]);

export const placeOf = (actor: Actor) => `${actor.getX()},${actor.getY()}`;

export function started<B extends Board>(board: B) {
  board.initialize();
  board.start();
  return board;
}

export function playFrames(board: Board, count: number) {
  for (let frame = 0; frame < count; frame++) board.nextFrame();
}

/** Plays until something is true, and says how many frames that took. */
export function playUntil(board: Board, isDone: () => boolean) {
  for (let frames = 0; frames < 70_000; frames++) {
    if (isDone()) return frames;
    board.nextFrame();
  }
  throw new Error('It never happened');
}

/** Each direction in turn, as far as the wall. */
export function runToWalls(board: Board, ...directions: Direction[]) {
  for (const direction of directions) {
    board.getPacMan().setIntention(direction);
    board.nextFrame();
    playUntil(board, () => board.getPacMan().isBlocked());
  }
}

/** Moves an actor alone, and gives its pixel after each move. */
export function moves(actor: Actor, count: number, intention?: Direction) {
  if (intention) actor.setIntention(intention);
  return Array.from({ length: count }, () => {
    actor.nextMove();
    return placeOf(actor);
  });
}
