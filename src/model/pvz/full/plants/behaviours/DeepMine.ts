import { Mine } from '../../../plants/Mine.js';
import type { Reach } from '../../activities.js';
import type { FullPlant } from '../../garden/FullPlant.js';
import type { FullZombie } from '../../garden/FullZombie.js';

const REACH: Reach = ['standing', 'underground'];

/** A mine that reaches a Digger, and that a zombie about to jump does not set off. */
export class DeepMine extends Mine {
  protected override isSetOff(plant: FullPlant, near: readonly FullZombie[]): boolean {
    const prey = near.find(({ body }) => !body.holds('pole') && !body.holds('pogo-stick'));
    if (prey !== undefined) plant.aimAt(prey);
    return prey !== undefined;
  }

  protected override zombiesNear({ game, row, x }: FullPlant, distance: number): FullZombie[] {
    return game.horde.between(row, x - distance, x + distance, REACH);
  }
}
