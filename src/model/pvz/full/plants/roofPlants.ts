import type { PlantData } from '../garden/FullPlantType.js';
import { ON_A_SLEEPER, ON_EMPTY_LAND } from '../garden/plantingRules.js';
import type { ShotName } from '../names.js';
import { ArmedShooter } from './behaviours/ArmedShooter.js';
import { Cropper } from './behaviours/Cropper.js';
import { Repellent } from './behaviours/Repellent.js';
import { SingleUse } from './behaviours/SingleUse.js';
import { wakeSleeper } from './effects.js';
import { Sling } from './weapons/Sling.js';

function lobbing(...basket: ShotName[]): ArmedShooter {
  return new ArmedShooter(new Sling(basket), { min: 2.86, max: 3 });
}

export const ROOF_PLANTS: readonly PlantData[] = [
  { name: 'cabbage-pult', cost: 100, recharge: 'fast', behaviour: lobbing('cabbage') },
  { name: 'flower-pot', cost: 25, recharge: 'fast', plantingRule: ON_EMPTY_LAND, layer: 'support' },
  {
    name: 'kernel-pult',
    cost: 100,
    recharge: 'fast',
    behaviour: lobbing('kernel', 'kernel', 'kernel', 'butter'),
  },
  {
    name: 'coffee-bean',
    cost: 75,
    recharge: 'fast',
    plantingRule: ON_A_SLEEPER,
    behaviour: new SingleUse(2, wakeSleeper, 'working'),
    layer: 'topping',
  },
  { name: 'garlic', cost: 50, recharge: 'fast', taste: new Repellent(), health: 400 },
  { name: 'umbrella-leaf', cost: 100, recharge: 'fast', traits: ['umbrella'] },
  { name: 'marigold', cost: 50, recharge: 'slow', behaviour: new Cropper('coin', 10) },
  { name: 'melon-pult', cost: 300, recharge: 'fast', behaviour: lobbing('melon') },
];
