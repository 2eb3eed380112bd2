import type { BoardWithLevels } from '../../../model/pacman/ghosts/BoardWithLevels.js';
import type { Painter } from './Painter.js';
import type { Picture } from './Picture.js';

type Shown = Pick<BoardWithLevels, 'getLevel' | 'getNumberOfLives'>;

export class LevelPainter implements Painter<Shown> {
  public paint(board: Shown, picture: Picture): void {
    picture.addFigure(`Niveau ${board.getLevel()}`);
    picture.addFigure(`Vies en réserve ${board.getNumberOfLives()}`);
  }
}
