import { centreOf, isWithin } from '../../../geometry.js';
import { Bomb } from '../../../plants/Bomb.js';
import type { FullPlant } from '../../garden/FullPlant.js';
import type { Effect } from '../effects.js';

/** A bomb that also brings ladders down, and may leave something behind. */
export class WreckingBomb extends Bomb {
  public constructor(
    radius?: number,
    rows?: number,
    private readonly aftermath?: Effect,
  ) {
    super(radius, rows);
  }

  public override act(plant: FullPlant): void {
    super.act(plant);
    for (const plot of plant.game.lawn.plots)
      if (isWithin(this.radius, plant, centreOf(plot))) plot.hasLadder = false;
    this.aftermath?.(plant);
  }
}
