import type { FullPlant } from './FullPlant.js';
import type { FullZombie } from './FullZombie.js';

/** What a bite of a plant does, in place of hurting it. */
export interface Taste {
  onBitten(plant: FullPlant, biter: FullZombie): void;
}
