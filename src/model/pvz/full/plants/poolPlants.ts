import { ZOMBIE_HALF_WIDTH } from '../../figures.js';
import type { PlantData } from '../garden/FullPlantType.js';
import { ON_BARE_GROUND, ON_EMPTY_WATER } from '../garden/plantingRules.js';
import { ArmedShooter } from './behaviours/ArmedShooter.js';
import { SingleUse } from './behaviours/SingleUse.js';
import { Trap } from './behaviours/Trap.js';
import { burnRow, drownTarget, flatten } from './effects.js';
import { type Barrel, FORWARD, Gun } from './weapons/Gun.js';
import { Spray } from './weapons/Spray.js';

const THREE_LANES: readonly Barrel[] = [-1, 0, 1].map((lane) => ({ ...FORWARD, lane }));

export const POOL_PLANTS: readonly PlantData[] = [
  { name: 'lily-pad', cost: 25, recharge: 'fast', plantingRule: ON_EMPTY_WATER, layer: 'support' },
  {
    name: 'squash',
    cost: 50,
    recharge: 'slow',
    behaviour: new Trap({
      distance: 1.5,
      windUp: 1.5,
      effect: flatten,
    }),
  },
  {
    name: 'threepeater',
    cost: 325,
    recharge: 'fast',
    behaviour: new ArmedShooter(new Gun('pea', THREE_LANES)),
  },
  {
    name: 'tangle-kelp',
    cost: 25,
    recharge: 'slow',
    plantingRule: ON_EMPTY_WATER,
    behaviour: new Trap({
      distance: 0.7,
      seize: ({ action }, ticks) => {
        action.begin('drowning', ticks);
      },
      windUp: 1,
      effect: drownTarget,
    }),
  },
  { name: 'jalapeno', cost: 125, recharge: 'very-slow', behaviour: new SingleUse(1, burnRow) },
  {
    name: 'spikeweed',
    cost: 100,
    recharge: 'fast',
    plantingRule: ON_BARE_GROUND,
    behaviour: new ArmedShooter(new Spray(0, 'around', ZOMBIE_HALF_WIDTH), { min: 1, max: 1 }),
    traits: ['spiky'],
  },
  {
    name: 'torchwood',
    cost: 175,
    recharge: 'fast',
    traits: ['torch'],
    light: (rows, columns) => rows + columns <= 1,
  },
  { name: 'tall-nut', cost: 125, recharge: 'slow', health: 8000, traits: ['wall', 'tall'] },
];
