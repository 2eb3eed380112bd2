import type { BoardWithLevels } from '../../../model/pacman/ghosts/BoardWithLevels.js';
import type { Painter } from './Painter.js';
import type { Screen } from './Screen.js';

type Shown = Pick<BoardWithLevels, 'getLevel' | 'getNumberOfLives'>;

export class LevelPainter implements Painter<Shown> {
  public paint(board: Shown, screen: Screen): void {
    screen.figures.push(`Niveau ${board.getLevel()}`, `Vies en réserve ${board.getNumberOfLives()}`);
  }
}
