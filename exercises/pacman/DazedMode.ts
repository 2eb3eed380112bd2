import type { ArcadeGhost } from '../../src/model/pacman/ghosts/ArcadeGhost.js';
import { ScatterMode } from '../../src/model/pacman/ghosts/ScatterMode.js';

/** A ghost that scatters already obeys the timetable and fears an energizer. */
export class DazedMode extends ScatterMode {
  public override readonly isDangerous: boolean = false;

  public override getSpeed(ghost: ArcadeGhost): number {
    return super.getSpeed(ghost) / 2;
  }
}
