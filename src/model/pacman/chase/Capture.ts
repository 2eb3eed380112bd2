import type { BoardPart } from '../board/BoardPart.js';
import type { BoardWithGhosts } from './BoardWithGhosts.js';
import type { Ghost } from './Ghost.js';

/** Sees whether a dangerous ghost has caught Pac-Man, once everybody has moved. */
export class Capture implements BoardPart {
  private catcher: Ghost | undefined;

  public constructor(private readonly board: BoardWithGhosts) {}

  public getCatcher(): Ghost | undefined {
    return this.catcher;
  }

  public start(): void {
    this.catcher = undefined;
  }

  public nextFrame(): void {
    const pacMan = this.board.getPacMan();
    this.catcher = this.board.getGhosts().find((ghost) => ghost.isDangerous() && ghost.touches(pacMan));
  }
}
