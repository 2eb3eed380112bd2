import type { Ghost } from '../ghosts/Ghost.js';
import type { GhostBoard } from '../ghosts/GhostBoard.js';

const FIRST_GHOST_POINTS = 200;

/** What an energizer sets off: the ghosts are blue, then flash, and each one eaten is worth twice the last. */
export class Fright {
  /** 0 when there is no fright. */
  public framesLeft = 0;
  private ghostsEaten = 0;

  public constructor(
    private readonly board: GhostBoard,
    /** @aggregation */
    private readonly ghosts: readonly Ghost[],
  ) {}

  /** On the late levels the ghosts only turn round. In a maze with no house, nothing happens at all. */
  public start(): void {
    const { level, layout } = this.board;
    for (const ghost of this.ghosts) ghost.reverse();
    if (level.blueFrames === 0 || layout.house === null) return;
    this.framesLeft = level.blueFrames + level.flashingFrames;
    this.ghostsEaten = 0;
    for (const ghost of this.ghosts) ghost.frighten();
  }

  public nextFrame(): void {
    const { level } = this.board;
    this.framesLeft--;
    for (const ghost of this.ghosts) {
      if (this.framesLeft <= level.flashingFrames) ghost.flash();
      if (this.framesLeft === 0) ghost.calmDown();
    }
  }

  /** Returns the points that the ghost is worth. */
  public eat(ghost: Ghost): number {
    ghost.beEaten();
    return FIRST_GHOST_POINTS * 2 ** this.ghostsEaten++;
  }

  public cancel(): void {
    this.framesLeft = 0;
    this.ghostsEaten = 0;
  }
}
