import { seconds } from '../../../figures.js';
import type { FullPlant } from '../../garden/FullPlant.js';
import type { FullZombie } from '../../garden/FullZombie.js';
import type { Taste } from '../../garden/Taste.js';

const MOUTHFUL = 20;
const DISGUST = seconds(1.7);

/** A zombie takes one mouthful, and is so disgusted that it leaves the row. */
export class Repellent implements Taste {
  public onBitten(plant: FullPlant, biter: FullZombie): void {
    plant.hurt(MOUTHFUL, 'eaten');
    biter.action.begin('disgusted', DISGUST);
  }
}
