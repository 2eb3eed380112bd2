import { seconds } from '../../figures.js';
import type { Plant } from '../../garden/Plant.js';
import { PlantBehaviour } from '../../garden/PlantBehaviour.js';
import type { Zombie } from '../../garden/Zombie.js';

const MOUTHFUL = 20;
const DISGUST = seconds(1.7);

/** A zombie takes one mouthful, and is so disgusted that it leaves the row. */
export class Repellent extends PlantBehaviour {
  public override onBitten(plant: Plant, biter: Zombie): void {
    plant.hurt(MOUTHFUL, 'eaten');
    biter.action.begin('disgusted', DISGUST);
  }
}
