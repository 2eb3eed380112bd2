import { SIGHT_X, ZOMBIE_HALF_WIDTH } from '../figures.js';
import type { Plant } from '../garden/Plant.js';
import { Shooter } from './Shooter.js';

export const TICKS_BETWEEN_PEAS = 15;

/** Fires so many peas along its row. */
export class PeaShooter extends Shooter {
  public constructor(
    private readonly ammunition: string,
    private readonly peas: number = 1,
  ) {
    super();
  }

  protected fire(plant: Plant): boolean {
    const { horde, spawner } = plant.game;
    if (horde.first(plant.row, plant.column, this.furthestTarget(plant)) === undefined) return false;
    // A pea starts behind the plant's middle, so that it hits a zombie anywhere on the plant's own tile.
    const start = { x: plant.x - ZOMBIE_HALF_WIDTH, y: plant.y };
    for (let pea = 0; pea < this.peas; pea++) spawner.shot(this.ammunition, start, pea * TICKS_BETWEEN_PEAS);
    return true;
  }

  protected furthestTarget(_plant: Plant): number {
    return SIGHT_X;
  }
}
