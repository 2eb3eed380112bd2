import { NEVER } from '../figures.js';
import type { Plant } from './Plant.js';

/**
 * @pattern Strategy Strategy
 * What a plant does; by default, nothing. It keeps no state, so one behaviour serves every plant of its type.
 */
export class PlantBehaviour {
  public start(plant: Plant): void {
    plant.begin('idle', 0);
  }

  /** Called when the plant's time is due. It must set the next time, or use the plant up. */
  public act(plant: Plant): void {
    plant.wait(NEVER);
  }
}
