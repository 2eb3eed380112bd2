import type { PlantData } from '../garden/FullPlantType.js';
import { ON_A_GRAVE } from '../garden/plantingRules.js';
import { ArmedShooter } from './behaviours/ArmedShooter.js';
import { Cropper } from './behaviours/Cropper.js';
import { Hypnotist } from './behaviours/Hypnotist.js';
import { ShyShooter } from './behaviours/ShyShooter.js';
import { SingleUse } from './behaviours/SingleUse.js';
import { WreckingBomb } from './behaviours/WreckingBomb.js';
import { digCrater, freezeAll, removeGrave } from './effects.js';
import { FORWARD, Gun } from './weapons/Gun.js';
import { Spray } from './weapons/Spray.js';

export const PUFF_SHROOM: PlantData = {
  name: 'puff-shroom',
  cost: 0,
  recharge: 'fast',
  behaviour: new ArmedShooter(new Gun('spore', [FORWARD], 3.5)),
  traits: ['mushroom'],
};

export const NIGHT_PLANTS: readonly PlantData[] = [
  PUFF_SHROOM,
  {
    name: 'sun-shroom',
    cost: 25,
    recharge: 'fast',
    behaviour: new Cropper('sun', 25, 15),
    traits: ['mushroom'],
    youth: 120,
  },
  {
    name: 'fume-shroom',
    cost: 75,
    recharge: 'fast',
    behaviour: new ArmedShooter(new Spray(4, 'through')),
    traits: ['mushroom'],
  },
  {
    name: 'grave-buster',
    cost: 75,
    recharge: 'fast',
    plantingRule: ON_A_GRAVE,
    behaviour: new SingleUse(4, removeGrave, 'working'),
  },
  { name: 'hypno-shroom', cost: 75, recharge: 'slow', taste: new Hypnotist(), traits: ['mushroom'] },
  {
    name: 'scaredy-shroom',
    cost: 25,
    recharge: 'fast',
    behaviour: new ShyShooter(new Gun('spore')),
    traits: ['mushroom'],
  },
  {
    name: 'ice-shroom',
    cost: 75,
    recharge: 'very-slow',
    behaviour: new SingleUse(1, freezeAll),
    traits: ['mushroom'],
  },
  {
    name: 'doom-shroom',
    cost: 125,
    recharge: 'very-slow',
    behaviour: new WreckingBomb(3.1, 3, digCrater),
    traits: ['mushroom'],
  },
];
