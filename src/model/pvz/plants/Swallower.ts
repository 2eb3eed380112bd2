import { seconds } from '../figures.js';
import type { Plant } from '../garden/Plant.js';
import { PlantBehaviour } from '../garden/PlantBehaviour.js';
import type { Zombie } from '../garden/Zombie.js';
import { LOOK_PERIOD } from './Mine.js';

export const BITE_TICKS = seconds(0.7);
const CHEWING = seconds(40);

/**
 * @pattern Strategy ConcreteStrategy
 * Swallows one zombie whole, on its own tile or the next, then chews for a long time.
 */
export class Swallower extends PlantBehaviour {
  public override act(plant: Plant): void {
    const prey = plant.game.horde.first(plant.row, plant.column, plant.column + 2);
    if (prey === undefined) plant.remain('idle', LOOK_PERIOD);
    else if (plant.activity === 'biting') this.swallow(plant, prey);
    else this.lunge(plant, prey);
  }

  protected lunge(plant: Plant, _prey: Zombie): void {
    plant.begin('biting', BITE_TICKS);
  }

  protected swallow(plant: Plant, prey: Zombie): void {
    prey.kill('swallowed');
    plant.begin('chewing', CHEWING);
  }
}
