import { seconds } from './figures.js';
import type { Almanac } from './garden/Almanac.js';
import { PlantType } from './garden/PlantType.js';
import { ZombieType } from './garden/ZombieType.js';
import { Bomb } from './plants/Bomb.js';
import { Mine } from './plants/Mine.js';
import { PeaShooter } from './plants/PeaShooter.js';
import { Producer } from './plants/Producer.js';
import { Swallower } from './plants/Swallower.js';

export const DAY_PLANT_ENTRIES = {
  peashooter: { name: 'peashooter', cost: 100, recharge: 'fast', behaviour: new PeaShooter('pea') },
  sunflower: { name: 'sunflower', cost: 50, recharge: 'fast', behaviour: new Producer() },
  cherryBomb: { name: 'cherry-bomb', cost: 150, recharge: 'very-slow', behaviour: new Bomb() },
  wallNut: { name: 'wall-nut', cost: 50, recharge: 'slow', health: 4000 },
  potatoMine: { name: 'potato-mine', cost: 25, recharge: 'slow', behaviour: new Mine() },
  snowPea: { name: 'snow-pea', cost: 175, recharge: 'fast', behaviour: new PeaShooter('snow-pea') },
  chomper: { name: 'chomper', cost: 150, recharge: 'fast', behaviour: new Swallower() },
  repeater: { name: 'repeater', cost: 200, recharge: 'fast', behaviour: new PeaShooter('pea', 2) },
} as const;

export const DAY_ZOMBIE_ENTRIES = {
  normal: { name: 'normal', draw: { points: 1, firstWave: 1, weight: 4000 } },
  flag: { name: 'flag', pace: 3.7 },
  conehead: {
    name: 'conehead',
    draw: { points: 2, firstWave: 1, weight: 4000 },
    armour: 'cone',
    armourHealth: 370,
  },
  buckethead: {
    name: 'buckethead',
    draw: { points: 4, firstWave: 1, weight: 3000 },
    armour: 'bucket',
    armourHealth: 1100,
  },
} as const;

export const PEA = { name: 'pea', damage: 20 } as const;
export const SNOW_PEA = { name: 'snow-pea', damage: 20, chill: seconds(10) } as const;

/** A new kind of plant or zombie is one more entry above, and a picture in the view. */
export function fillDayAlmanac(almanac: Almanac): void {
  almanac.plants.register(Object.values(DAY_PLANT_ENTRIES).map((entry) => new PlantType(entry)));
  almanac.zombies.register(Object.values(DAY_ZOMBIE_ENTRIES).map((entry) => new ZombieType(entry)));
  almanac.shots.register([PEA, SNOW_PEA]);
}
