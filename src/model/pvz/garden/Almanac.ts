import type { Registry } from '../engine/Registry.js';
import type { PlantType } from './PlantType.js';
import type { ShotType } from './ShotType.js';
import type { ZombieType } from './ZombieType.js';

/** The kinds of things that a garden knows. It reaches them by name alone, and imports no behaviour. */
export interface Almanac {
  readonly plants: Registry<PlantType>;
  readonly zombies: Registry<ZombieType>;
  readonly shots: Registry<ShotType>;
}
