import type { ServiceIdentifier } from 'inversify';
import type { Registry } from '../engine/Registry.js';
import type { PlantType } from './PlantType.js';
import type { ShotType } from './ShotType.js';
import type { Terrain } from './Terrain.js';
import type { ZombieType } from './ZombieType.js';

/** The registries. The garden reaches its content through them alone, and imports no behaviour. */
export interface Almanac {
  readonly terrains: Registry<Terrain>;
  readonly plants: Registry<PlantType>;
  readonly zombies: Registry<ZombieType>;
  readonly shots: Registry<ShotType>;
}

export const ALMANAC: ServiceIdentifier<Almanac> = Symbol.for('Almanac');
