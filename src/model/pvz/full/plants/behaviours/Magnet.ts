import type { Reach } from '../../activities.js';
import { seconds } from '../../../figures.js';
import type { FullPlant } from '../../garden/FullPlant.js';
import { PlantBehaviour } from '../../../garden/PlantBehaviour.js';
import { METAL_ITEMS } from '../../items.js';
import { centreOf, isWithin } from '../../../geometry.js';

const FIELD = { radius: 3.4, rows: 2 } as const;
const REACH: Reach = ['standing', 'underground'];
const RECHARGE = seconds(15);
const LOOK_PERIOD = seconds(0.2);

/** Pulls one metal item off the nearest zombie that has one, or else a ladder off a wall, then recharges. */
export class Magnet extends PlantBehaviour {
  public override act(plant: FullPlant): void {
    if (this.robZombie(plant) || this.pullLadder(plant)) {
      plant.begin('recharging', RECHARGE);
      plant.announceTrigger();
    } else {
      plant.remain('idle', LOOK_PERIOD);
    }
  }

  private robZombie(plant: FullPlant): boolean {
    const near = plant.game.horde.around(plant, FIELD.radius, FIELD.rows, REACH);
    near.sort((left, right) => Math.abs(left.x - plant.x) - Math.abs(right.x - plant.x));
    for (const zombie of near) {
      const item = METAL_ITEMS.find((metal) => zombie.body.holds(metal));
      if (item === undefined) continue;
      plant.aimAt(zombie);
      zombie.lose(item);
      return true;
    }
    return false;
  }

  private pullLadder(plant: FullPlant): boolean {
    const plot = plant.game.lawn.plots.find(
      (other) =>
        other.hasLadder &&
        Math.abs(other.row - plant.row) <= FIELD.rows &&
        isWithin(FIELD.radius, plant, centreOf(other)),
    );
    if (plot) plot.hasLadder = false;
    return plot !== undefined;
  }
}
