import { PLUNGING_REACH } from '../activities.js';
import { ZOMBIE_HALF_WIDTH } from '../figures.js';
import { PlantBehaviour } from '../garden/PlantBehaviour.js';
import type { PlantData } from '../garden/PlantType.js';
import { Shooter } from './behaviours/Shooter.js';
import { SingleUse } from './behaviours/SingleUse.js';
import { Trap } from './behaviours/Trap.js';
import { burnRow, drownTarget, flatten } from './effects.js';
import { ANYWHERE, ON_BARE_GROUND, ON_EMPTY_WATER } from './plantingRules.js';
import { FORWARD, Gun } from './weapons/Gun.js';
import { Spray } from './weapons/Spray.js';

export const POOL_PLANTS: readonly PlantData[] = [
  {
    name: 'lily-pad',
    cost: 25,
    recharge: 'fast',
    plantingRule: ON_EMPTY_WATER,
    behaviour: new PlantBehaviour(),
    layer: 'support',
  },
  {
    name: 'squash',
    cost: 50,
    recharge: 'slow',
    plantingRule: ANYWHERE,
    behaviour: new Trap({
      behind: 1.5,
      ahead: 1.5,
      reach: PLUNGING_REACH,
      windUp: 1.5,
      effect: flatten(0.5, [...PLUNGING_REACH, 'leaping'], ({ aimX }) => aimX),
    }),
  },
  {
    name: 'threepeater',
    cost: 325,
    recharge: 'fast',
    plantingRule: ANYWHERE,
    behaviour: new Shooter(
      new Gun(
        'pea',
        [-1, 0, 1].map((lane) => ({ ...FORWARD, lane })),
      ),
    ),
  },
  {
    name: 'tangle-kelp',
    cost: 25,
    recharge: 'slow',
    plantingRule: ON_EMPTY_WATER,
    behaviour: new Trap({
      behind: 0.7,
      ahead: 0.7,
      reach: PLUNGING_REACH,
      seize: ({ action }, ticks) => {
        action.begin('drowning', ticks);
      },
      windUp: 1,
      effect: drownTarget,
    }),
  },
  {
    name: 'jalapeno',
    cost: 125,
    recharge: 'very-slow',
    plantingRule: ANYWHERE,
    behaviour: new SingleUse(1, [burnRow]),
  },
  {
    name: 'spikeweed',
    cost: 100,
    recharge: 'fast',
    plantingRule: ON_BARE_GROUND,
    behaviour: new Shooter(new Spray(0, 'around', ZOMBIE_HALF_WIDTH), { min: 1, max: 1 }),
    traits: ['spiky'],
  },
  {
    name: 'torchwood',
    cost: 175,
    recharge: 'fast',
    plantingRule: ANYWHERE,
    behaviour: new PlantBehaviour(),
    traits: ['torch'],
    light: (rows, columns) => rows + columns <= 1,
  },
  {
    name: 'tall-nut',
    cost: 125,
    recharge: 'slow',
    plantingRule: ANYWHERE,
    behaviour: new PlantBehaviour(),
    health: 8000,
    traits: ['wall', 'tall'],
  },
];
