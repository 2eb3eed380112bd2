import { Blinky } from '../../src/model/pacman/chase/Blinky.js';
import type { BoardWithGhosts } from '../../src/model/pacman/chase/BoardWithGhosts.js';
import type { Ghost } from '../../src/model/pacman/chase/Ghost.js';
import type { TilePosition } from '../../src/model/pacman/maze/geometry.js';

/** Aims where Blinky would, but on the other side of the maze's middle line. */
export class Mirror extends Blinky {
  public override chaseTarget(ghost: Ghost, board: BoardWithGhosts): TilePosition {
    const { row, column } = super.chaseTarget(ghost, board);
    return { row, column: board.getMaze().getWidth() - 1 - column };
  }
}
