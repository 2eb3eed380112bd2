import { seconds } from '../../../figures.js';
import type { FullZombie } from '../../garden/FullZombie.js';
import { ZombieBehaviour } from '../../garden/ZombieBehaviour.js';

const SWING = seconds(1.3);
const RECOVERY = seconds(0.8);

/** Destroys all that stands on its tile with one blow. */
export class Smash extends ZombieBehaviour {
  public act({ plot, action }: FullZombie): boolean {
    const plants = plot?.plants ?? [];
    if (action.activity === 'smashing') {
      for (const plant of plants) plant.fell('crushed');
      action.begin('recovering', RECOVERY);
      return true;
    }
    if (plants.length > 0) action.begin('smashing', SWING);
    return plants.length > 0;
  }
}
