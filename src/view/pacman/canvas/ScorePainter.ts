import type { BoardWithGhosts } from '../../../model/pacman/chase/BoardWithGhosts.js';
import type { Painter } from './Painter.js';
import type { Screen } from './Screen.js';

type Shown = Pick<BoardWithGhosts, 'getScore'>;

export class ScorePainter implements Painter<Shown> {
  public paint(board: Shown, screen: Screen): void {
    screen.figures.push(`Score ${board.getScore()}`);
  }
}
