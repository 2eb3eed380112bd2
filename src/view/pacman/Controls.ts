import type { Direction } from '../../model/pacman/maze/Direction.js';

/** Where a view sends what the player does. It is all that the view knows of the controller. */
export interface Controls {
  press(direction: Direction): void;
  release(direction: Direction): void;
  pauseOrGoOn(): void;
  openMaze(text: string): void;
}
