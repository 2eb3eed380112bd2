import type { Ghost } from '../../../model/pacman/chase/Ghost.js';
import { COMPASS } from '../../../model/pacman/maze/Direction.js';
import { GHOST_COLOURS } from '../ghostColours.js';
import type { Painter, ShownActor } from './Painter.js';
import type { Picture } from './Picture.js';

export type ShownGhost = ShownActor & Pick<Ghost, 'getGhostType' | 'isDangerous'>;
type Shown = { getGhosts(): readonly ShownGhost[] };

export const GHOST_BODY = 'M-6.5 6V0A6.5 6.5 0 0 1 6.5 0V6L4.3 4L2.2 6L0 4L-2.2 6L-4.3 4Z';

/** Of a ghost that is no danger, it only draws the eyes. */
export class GhostPainter implements Painter<Shown> {
  public paint(board: Shown, picture: Picture): void {
    for (const ghost of board.getGhosts()) {
      const x = ghost.getRealX();
      const y = ghost.getRealY();
      const { dx, dy } = COMPASS[ghost.getDirection()];
      if (ghost.isDangerous()) picture.shape({ x, y }, GHOST_COLOURS[ghost.getGhostType()], GHOST_BODY);
      for (const side of [-2.6, 2.6]) {
        picture.disc({ x: x + side, y: y - 1 }, 'white', 2.1);
        picture.disc({ x: x + side + dx, y: y - 1 + dy }, '#2121ff', 1.1);
      }
    }
  }
}
