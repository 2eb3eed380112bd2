import type { BoardWithLevels } from '../../../model/pacman/ghosts/BoardWithLevels.js';
import { GhostState } from '../../../model/pacman/ghosts/GhostState.js';
import type { GhostWithModes } from '../../../model/pacman/ghosts/GhostWithModes.js';
import { FLASH_FRAMES } from '../../../model/pacman/levels/frightTimes.js';
import { GHOST_BODY, type ShownGhost } from './GhostPainter.js';
import type { Painter } from './Painter.js';
import type { Picture } from './Picture.js';

type Shown = Pick<BoardWithLevels, 'getFrightFramesLeft'> & {
  getGhosts(): readonly (ShownGhost & Pick<GhostWithModes, 'isEdible' | 'getGhostState'>)[];
};

const FACE = 'M-2.5-2v.5M2.5-2v.5M-4 2.6l2-1.2l2 1.2l2-1.2l2 1.2';

/** Covers the ghosts that can be eaten in blue, which flashes white near the end of the fright. */
export class FrightPainter implements Painter<Shown> {
  public paint(board: Shown, picture: Picture): void {
    const isWhiteNow = board.getFrightFramesLeft() % FLASH_FRAMES >= FLASH_FRAMES / 2;
    for (const ghost of board.getGhosts()) {
      if (!ghost.isEdible()) continue;
      const place = { x: ghost.getRealX(), y: ghost.getRealY() };
      const isWhite = isWhiteNow && ghost.getGhostState() === GhostState.FrightenedEnd;
      picture.shape(place, isWhite ? '#dedeff' : '#2121ff', GHOST_BODY);
      picture.shape(place, isWhite ? '#ff0000' : '#ffb8ae', FACE, 1.2);
    }
  }
}
