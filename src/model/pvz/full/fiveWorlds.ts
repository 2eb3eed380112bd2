import { Registry } from '../engine/Registry.js';
import type { FullAlmanac } from './garden/FullAlmanac.js';
import { FullPlantType } from './garden/FullPlantType.js';
import { FullZombieType } from './garden/FullZombieType.js';
import { DAY_PLANTS } from './plants/dayPlants.js';
import { FOG_PLANTS } from './plants/fogPlants.js';
import { NIGHT_PLANTS } from './plants/nightPlants.js';
import { POOL_PLANTS } from './plants/poolPlants.js';
import { ROOF_PLANTS } from './plants/roofPlants.js';
import { SHOT_TYPES } from './shots/shotTypes.js';
import { TERRAINS } from './terrains.js';
import { DAY_ZOMBIES } from './zombies/dayZombies.js';
import { FOG_ZOMBIES } from './zombies/fogZombies.js';
import { NIGHT_ZOMBIES } from './zombies/nightZombies.js';
import { POOL_ZOMBIES } from './zombies/poolZombies.js';
import { ROOF_ZOMBIES } from './zombies/roofZombies.js';

const PLANTS = [DAY_PLANTS, NIGHT_PLANTS, POOL_PLANTS, FOG_PLANTS, ROOF_PLANTS].flat();
const ZOMBIES = [DAY_ZOMBIES, NIGHT_ZOMBIES, POOL_ZOMBIES, FOG_ZOMBIES, ROOF_ZOMBIES].flat();

/** All the content of the game. */
export const FIVE_WORLDS: FullAlmanac = {
  terrains: new Registry(TERRAINS),
  plants: new Registry(PLANTS.map((data) => new FullPlantType(data))),
  zombies: new Registry(ZOMBIES.map((data) => new FullZombieType(data))),
  shots: new Registry(SHOT_TYPES),
};
