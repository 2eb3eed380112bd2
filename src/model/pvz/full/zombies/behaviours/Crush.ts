import type { FullZombie } from '../../garden/FullZombie.js';
import { ZombieBehaviour } from '../../garden/ZombieBehaviour.js';

/** A vehicle flattens plants without stopping. A Spikeweed wrecks it, and dies doing so. */
export class Crush extends ZombieBehaviour {
  public act(zombie: FullZombie): boolean {
    const { plot } = zombie;
    if (plot === undefined) return false;
    const spikes = plot.plantThatIs('spiky');
    if (spikes) {
      spikes.lose('used-up');
      zombie.kill('beaten');
      return true;
    }
    for (const plant of plot.plants) plant.fell('crushed');
    return false;
  }
}
