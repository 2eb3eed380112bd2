import type { FullPlant } from '../../garden/FullPlant.js';

/** What a shooter fires. */
export interface Weapon {
  /** Fires if it has a target, and says whether it did. */
  fire(plant: FullPlant): boolean;
}
