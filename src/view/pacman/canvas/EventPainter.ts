import type { BoardWithBonus } from '../../../model/pacman/bonus/BoardWithBonus.js';
import type { BoardEvent } from '../../../model/pacman/chase/BoardEvent.js';
import { centreOf } from '../../../model/pacman/maze/geometry.js';
import type { Painter } from './Painter.js';
import type { Picture } from './Picture.js';

type Shown = Pick<BoardWithBonus, 'getCurrentEvents' | 'getFrames'>;

const FRAMES_SHOWN = 90;

/** Shows for a moment what a ghost or a fruit was worth, and the extra life. */
export class EventPainter implements Painter<Shown> {
  private latest: BoardEvent | null = null;
  private frame: number = 0;

  public paint(board: Shown, { pen }: Picture): void {
    for (const event of board.getCurrentEvents()) {
      if (event.kind === 'eat-small-dot' || event.kind === 'eat-big-dot') continue;
      this.latest = event;
      this.frame = board.getFrames();
    }
    const age = board.getFrames() - this.frame;
    if (age < 0 || age > FRAMES_SHOWN) this.latest = null;
    if (this.latest === null) return;
    const { x, y } = centreOf(this.latest.tile);
    pen.font = 'bold 7px monospace';
    pen.textAlign = 'center';
    pen.fillStyle = '#00ffff';
    pen.fillText(this.latest.kind === 'extra-life' ? '+1 vie' : String(this.latest.value), x, y + 2);
  }
}
