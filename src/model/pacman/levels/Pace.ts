import type { BoardPart } from '../board/BoardPart.js';
import type { BoardWithLevels } from '../ghosts/BoardWithLevels.js';

/** Works out everybody's speed again, as the last thing in a frame. */
export class Pace implements BoardPart {
  public constructor(private readonly board: BoardWithLevels) {}

  public start(): void {
    this.nextFrame();
  }

  public nextFrame(): void {
    const speeds = this.board.getSpeeds();
    const isFrightOn = this.board.getFrightFramesLeft() > 0;
    this.board.getPacMan().setSpeed(isFrightOn ? speeds.pacManInFright : speeds.pacMan);
    for (const ghost of this.board.getGhosts()) ghost.updateSpeed();
  }
}
