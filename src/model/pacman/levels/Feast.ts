import type { BoardPart } from '../board/BoardPart.js';
import type { Score } from '../chase/Score.js';
import type { BoardWithLevels } from '../ghosts/BoardWithLevels.js';
import { Counter } from '../ghosts/Counter.js';

const FIRST_GHOST_POINTS = 200;

/** Has Pac-Man eat the frightened ghosts that he touches. On one energizer, each is worth twice the last. */
export class Feast implements BoardPart {
  /** @composition */
  public readonly ghostsEaten: Counter = new Counter();

  public constructor(
    private readonly board: BoardWithLevels,
    private readonly score: Score,
  ) {}

  public start(): void {
    this.ghostsEaten.reset();
  }

  public nextFrame(): void {
    const pacMan = this.board.getPacMan();
    for (const ghost of this.board.getGhosts()) {
      if (!ghost.isEdible() || !ghost.touches(pacMan)) continue;
      const value = FIRST_GHOST_POINTS * 2 ** this.ghostsEaten.getValue();
      this.ghostsEaten.inc();
      ghost.beEaten();
      this.score.update({
        kind: 'eat-ghost',
        tile: pacMan.getCurrentTile(),
        value,
        ghost: ghost.getGhostType(),
      });
    }
  }
}
