import type { Flight } from '../garden/Flight.js';
import type { FullShot } from '../garden/FullShot.js';

/** A Catapult's ball: it comes down on a tile, and hurts the plant there unless an Umbrella Leaf guards it. */
export class SiegeFlight implements Flight {
  public advance(shot: FullShot): void {
    const { lawn, now } = shot.game;
    shot.advance();
    if (now < shot.endsAt) return;

    const plot = lawn.plotAt(shot.row, Math.floor(shot.x));
    const umbrella = plot && lawn.umbrellaOver(plot);
    if (umbrella) umbrella.announceTrigger();
    else plot?.outermost?.hurt(shot.type.damage, 'crushed');
    shot.land();
  }
}
