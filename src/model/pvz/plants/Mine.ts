import { BLAST_DAMAGE, seconds } from '../figures.js';
import type { Plant } from '../garden/Plant.js';
import { PlantBehaviour } from '../garden/PlantBehaviour.js';
import type { Zombie } from '../garden/Zombie.js';

const ARMING = seconds(15);

/** In tiles from its middle. */
const TRIGGER_DISTANCE = 0.6;
const BLOW_DISTANCE = 0.75;

/** In ticks. No zombie walks past a plant between two of its looks. */
export const LOOK_PERIOD = 5;

/**
 * @pattern Strategy ConcreteStrategy
 * Arms itself, lies in wait, blows up under the first zombie, and is used up.
 */
export class Mine extends PlantBehaviour {
  public override start(plant: Plant): void {
    plant.begin('arming', ARMING);
  }

  public override act(plant: Plant): void {
    if (plant.activity === 'striking') {
      plant.useUp();
      for (const zombie of this.zombiesNear(plant, BLOW_DISTANCE)) zombie.hurt(BLAST_DAMAGE);
    } else if (this.isSetOff(plant, this.zombiesNear(plant, TRIGGER_DISTANCE))) {
      plant.begin('striking', 0);
    } else {
      plant.remain('idle', LOOK_PERIOD);
    }
  }

  protected isSetOff(_plant: Plant, near: readonly Zombie[]): boolean {
    return near.length > 0;
  }

  protected zombiesNear(plant: Plant, distance: number): Zombie[] {
    return plant.game.horde.between(plant.row, plant.x - distance, plant.x + distance);
  }
}
