import type { PlantData } from '../garden/FullPlantType.js';
import { AROUND_A_PLANT, ON_EMPTY_WATER } from '../garden/plantingRules.js';
import { ArmedShooter } from './behaviours/ArmedShooter.js';
import { Magnet } from './behaviours/Magnet.js';
import { SingleUse } from './behaviours/SingleUse.js';
import { blowAway } from './effects.js';
import { PUFF_SHROOM } from './nightPlants.js';
import { BACKWARD, type Barrel, FORWARD, Gun, SECOND_SHOT } from './weapons/Gun.js';

/** Back, up, down, and 30 degrees above and below forward. */
const STAR: readonly Barrel[] = [
  BACKWARD,
  { dx: 0, dy: -1 },
  { dx: 0, dy: 1 },
  { dx: 0.866, dy: -0.5 },
  { dx: 0.866, dy: 0.5 },
];

export const FOG_PLANTS: readonly PlantData[] = [
  { ...PUFF_SHROOM, name: 'sea-shroom', recharge: 'slow', plantingRule: ON_EMPTY_WATER },
  {
    name: 'plantern',
    cost: 25,
    recharge: 'slow',
    light: (rows, columns) => rows <= 2 && columns <= 3 && rows + columns < 5,
  },
  { name: 'cactus', cost: 125, recharge: 'fast', behaviour: new ArmedShooter(new Gun('spike')) },
  { name: 'blover', cost: 100, recharge: 'fast', behaviour: new SingleUse(0.5, blowAway) },
  {
    name: 'split-pea',
    cost: 125,
    recharge: 'fast',
    behaviour: new ArmedShooter(new Gun('pea', [FORWARD, BACKWARD, { ...BACKWARD, ...SECOND_SHOT }])),
  },
  { name: 'starfruit', cost: 125, recharge: 'fast', behaviour: new ArmedShooter(new Gun('star', STAR)) },
  {
    name: 'pumpkin',
    cost: 125,
    recharge: 'slow',
    plantingRule: AROUND_A_PLANT,
    health: 4000,
    layer: 'shell',
    traits: ['wall'],
  },
  { name: 'magnet-shroom', cost: 100, recharge: 'fast', behaviour: new Magnet(), traits: ['mushroom'] },
];
