import { seconds } from '../figures.js';
import type { Plant } from '../garden/Plant.js';
import { PlantBehaviour } from '../garden/PlantBehaviour.js';

const FUSE = seconds(1);

/**
 * @pattern Strategy ConcreteStrategy
 * Blasts all the zombies around it a second after it is planted, and is used up.
 */
export class Bomb extends PlantBehaviour {
  public constructor(
    protected readonly radius: number = 1.44,
    private readonly rows: number = 1,
  ) {
    super();
  }

  public override start(plant: Plant): void {
    plant.begin('fusing', FUSE);
  }

  public override act(plant: Plant): void {
    plant.useUp();
    for (const zombie of plant.game.horde.around(plant, this.radius, this.rows)) zombie.blast();
  }
}
