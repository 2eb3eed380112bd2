import type { Flight } from '../garden/Flight.js';
import type { FullShot } from '../garden/FullShot.js';

/** How far from where it falls a lob can hit another zombie, when its own target is gone. */
const SPREAD = 0.5;

/** Arcs over everything, and comes down on the zombie that it was thrown at. */
export class LobbedFlight implements Flight {
  public advance(shot: FullShot): void {
    const { horde, now } = shot.game;
    const target = horde.inRow(shot.row).find(({ id }) => id === shot.targetId);
    if (target) shot.dx = (target.x - shot.x) / Math.max(1, shot.endsAt - now + 1);
    shot.advance();
    if (now < shot.endsAt) return;

    const { reach } = shot.type;
    const victim = target?.isExposedTo(reach)
      ? target
      : horde.first(shot.row, shot.x - SPREAD, shot.x + SPREAD, reach);
    if (victim) shot.strike(victim);
    else shot.land();
  }
}
