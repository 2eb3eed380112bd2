import type { PlantData } from '../garden/PlantType.js';
import { Hypnotist } from './behaviours/Hypnotist.js';
import { Producer } from './behaviours/Producer.js';
import { Shooter } from './behaviours/Shooter.js';
import { ShyShooter } from './behaviours/ShyShooter.js';
import { SingleUse } from './behaviours/SingleUse.js';
import { blast, digCrater, freezeAll, removeGrave } from './effects.js';
import { ANYWHERE, ON_A_GRAVE } from './plantingRules.js';
import { FORWARD, Gun } from './weapons/Gun.js';
import { Spray } from './weapons/Spray.js';

const MUSHROOM = { plantingRule: ANYWHERE, traits: ['mushroom'] } as const;

export const PUFF_SHROOM: PlantData = {
  ...MUSHROOM,
  name: 'puff-shroom',
  cost: 0,
  recharge: 'fast',
  behaviour: new Shooter(new Gun('spore', [FORWARD], 3.5)),
};

export const NIGHT_PLANTS: readonly PlantData[] = [
  PUFF_SHROOM,
  {
    ...MUSHROOM,
    name: 'sun-shroom',
    cost: 25,
    recharge: 'fast',
    behaviour: new Producer('sun', 25, 15),
    youth: 120,
  },
  {
    ...MUSHROOM,
    name: 'fume-shroom',
    cost: 75,
    recharge: 'fast',
    behaviour: new Shooter(new Spray(4, 'through')),
  },
  {
    name: 'grave-buster',
    cost: 75,
    recharge: 'fast',
    plantingRule: ON_A_GRAVE,
    behaviour: new SingleUse(4, [removeGrave], 'working'),
  },
  { ...MUSHROOM, name: 'hypno-shroom', cost: 75, recharge: 'slow', behaviour: new Hypnotist() },
  {
    ...MUSHROOM,
    name: 'scaredy-shroom',
    cost: 25,
    recharge: 'fast',
    behaviour: new ShyShooter(new Gun('spore')),
  },
  {
    ...MUSHROOM,
    name: 'ice-shroom',
    cost: 75,
    recharge: 'very-slow',
    behaviour: new SingleUse(1, [freezeAll]),
  },
  {
    ...MUSHROOM,
    name: 'doom-shroom',
    cost: 125,
    recharge: 'very-slow',
    behaviour: new SingleUse(1, [blast(3.1, 3), digCrater]),
  },
];
