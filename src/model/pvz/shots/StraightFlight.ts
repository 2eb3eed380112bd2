import { SIGHT_X, ZOMBIE_HALF_WIDTH } from '../figures.js';
import type { Shot } from '../garden/Shot.js';
import type { Flight } from '../garden/ShotType.js';

/** Flies level, and stops at the first zombie that it can touch. */
export class StraightFlight implements Flight {
  public readonly isLobbed: boolean = false;

  public advance(shot: Shot): void {
    const { horde, lawn, now } = shot.game;
    const column = Math.floor(shot.x);
    shot.x += shot.dx;
    shot.y += shot.dy;
    if (Math.floor(shot.x) !== column) this.enterTile(shot);

    const victim = horde.first(
      shot.row,
      shot.x - ZOMBIE_HALF_WIDTH,
      shot.x + ZOMBIE_HALF_WIDTH,
      shot.type.reach,
    );
    const isOutside = shot.x < -1 || shot.x > SIGHT_X || shot.y < 0 || shot.y > lawn.terrain.rows.length;
    if (victim) shot.strike(victim);
    else if (isOutside || now >= shot.endsAt) shot.destroy();
  }

  private enterTile(shot: Shot): void {
    const { lawn, almanac } = shot.game;
    const { heated } = shot.type;
    if (heated && lawn.plotAt(shot.row, Math.floor(shot.x))?.plantThatIs('torch'))
      shot.type = almanac.shots.get(heated);
  }
}
