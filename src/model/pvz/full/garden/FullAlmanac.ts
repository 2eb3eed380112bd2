import type { ServiceIdentifier } from 'inversify';
import type { Registry } from '../../engine/Registry.js';
import type { Almanac } from '../../garden/Almanac.js';
import type { FullPlantType } from './FullPlantType.js';
import type { FullShotType } from './FullShotType.js';
import type { FullZombieType } from './FullZombieType.js';
import type { Terrain } from './Terrain.js';

/** The registries of the five worlds. */
export interface FullAlmanac extends Almanac {
  readonly terrains: Registry<Terrain>;
  readonly plants: Registry<FullPlantType>;
  readonly zombies: Registry<FullZombieType>;
  readonly shots: Registry<FullShotType>;
}

export const ALMANAC: ServiceIdentifier<FullAlmanac> = Symbol.for('Almanac');
