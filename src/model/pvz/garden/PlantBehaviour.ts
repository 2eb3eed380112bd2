import { NEVER } from '../figures.js';
import type { Plant } from './Plant.js';
import type { Zombie } from './Zombie.js';

/**
 * What a plant does; by default, nothing but be eaten. A behaviour keeps no state: all of that is in the plant,
 * so one behaviour serves every plant of its type, and a snapshot misses nothing.
 */
export class PlantBehaviour {
  /** Called when the plant is planted awake, or woken. */
  public start(plant: Plant): void {
    plant.begin('idle', 0);
  }

  /** Called when the plant's time is due. It must set the next time, or use the plant up. */
  public act(plant: Plant): void {
    plant.wait(NEVER);
  }

  public onBitten(plant: Plant, _biter: Zombie, damage: number): void {
    plant.hurt(damage, 'eaten');
  }
}
