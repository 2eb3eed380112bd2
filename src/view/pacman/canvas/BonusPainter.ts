import type { Bonus } from '../../../model/pacman/bonus/Bonus.js';
import { FRUIT } from './fruit.js';
import type { Painter, ShownActor } from './Painter.js';
import type { Picture } from './Picture.js';

type Shown = { getCurrentBonus(): (ShownActor & Pick<Bonus, 'getBonusType'>) | null };

export class BonusPainter implements Painter<Shown> {
  public paint(board: Shown, picture: Picture): void {
    const bonus = board.getCurrentBonus();
    if (bonus === null) return;
    const place = { x: bonus.getRealX(), y: bonus.getRealY() };
    for (const [colour, path, lineWidth] of FRUIT[bonus.getBonusType()])
      picture.shape(place, colour, path, lineWidth);
  }
}
