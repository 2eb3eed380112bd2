import { COMPASS } from '../../../model/pacman/maze/Direction.js';
import type { Painter, ShownBoard } from './Painter.js';
import type { Picture } from './Picture.js';

const RADIUS = 6;

export class PacManPainter implements Painter<ShownBoard> {
  public paint(board: ShownBoard, { pen }: Picture): void {
    const pacMan = board.getPacMan();
    const { dx, dy } = COMPASS[pacMan.getDirection()];
    const facing = Math.atan2(dy, dx);
    // Half of the mouth, as an angle: it opens and shuts as long as he moves.
    const mouth = pacMan.isBlocked() ? 0.6 : 0.9 * Math.abs(Math.cos(board.getFrames() / 3));
    pen.fillStyle = '#ffff00';
    pen.beginPath();
    pen.moveTo(pacMan.getRealX() - 2 * dx, pacMan.getRealY() - 2 * dy);
    pen.arc(pacMan.getRealX(), pacMan.getRealY(), RADIUS, facing + mouth, facing + 2 * Math.PI - mouth);
    pen.fill();
  }
}
