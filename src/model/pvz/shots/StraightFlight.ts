import { SIGHT_X, ZOMBIE_HALF_WIDTH } from '../figures.js';
import type { Flight } from '../garden/Flight.js';
import type { Shot } from '../garden/Shot.js';

/** Flies level, and stops at the first zombie that it can touch. */
export class StraightFlight implements Flight {
  public readonly isLobbed: boolean = false;

  public advance(shot: Shot): void {
    const { horde, now } = shot.game;
    const column = Math.floor(shot.x);
    shot.x += shot.dx;
    shot.y += shot.dy;
    if (Math.floor(shot.x) !== column) this.enterTile(shot);

    // A star that flies up or down sweeps its whole column, or it would miss a zombie that eats there.
    const width = shot.dx === 0 ? 0.5 : ZOMBIE_HALF_WIDTH;
    const victim = horde.first(shot.row, shot.x - width, shot.x + width, shot.type.reach);
    if (victim) shot.strike(victim);
    else if (shot.x > SIGHT_X || now >= shot.endsAt) shot.destroy();
  }

  private enterTile(shot: Shot): void {
    const { lawn, almanac } = shot.game;
    const { heated } = shot.type;
    if (heated && lawn.plotAt(shot.row, Math.floor(shot.x))?.plantThatIs('torch'))
      shot.type = almanac.shots.get(heated);
  }
}
