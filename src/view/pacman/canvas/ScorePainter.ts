import type { BoardWithGhosts } from '../../../model/pacman/chase/BoardWithGhosts.js';
import type { Painter } from './Painter.js';
import type { Picture } from './Picture.js';

type Shown = Pick<BoardWithGhosts, 'getScore'>;

export class ScorePainter implements Painter<Shown> {
  public paint(board: Shown, picture: Picture): void {
    picture.addFigure(`Score ${board.getScore()}`);
  }
}
