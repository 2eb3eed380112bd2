import type { Reach } from '../activities.js';
import { PlantBehaviour } from '../garden/PlantBehaviour.js';
import type { PlantData } from '../garden/PlantType.js';
import { Producer } from './behaviours/Producer.js';
import { Shooter } from './behaviours/Shooter.js';
import { SingleUse } from './behaviours/SingleUse.js';
import { Swallower } from './behaviours/Swallower.js';
import { Trap } from './behaviours/Trap.js';
import { blast, flatten } from './effects.js';
import { ANYWHERE, ON_LAND } from './plantingRules.js';
import { FORWARD, Gun, SECOND_SHOT } from './weapons/Gun.js';

const MINE_REACH: Reach = ['standing', 'underground'];

export const DAY_PLANTS: readonly PlantData[] = [
  {
    name: 'peashooter',
    cost: 100,
    recharge: 'fast',
    plantingRule: ANYWHERE,
    behaviour: new Shooter(new Gun('pea')),
  },
  {
    name: 'sunflower',
    cost: 50,
    recharge: 'fast',
    plantingRule: ANYWHERE,
    behaviour: new Producer('sun', 25),
  },
  {
    name: 'cherry-bomb',
    cost: 150,
    recharge: 'very-slow',
    plantingRule: ANYWHERE,
    behaviour: new SingleUse(1, [blast(1.44, 1)]),
  },
  {
    name: 'wall-nut',
    cost: 50,
    recharge: 'slow',
    plantingRule: ANYWHERE,
    behaviour: new PlantBehaviour(),
    health: 4000,
    traits: ['wall'],
  },
  {
    name: 'potato-mine',
    cost: 25,
    recharge: 'slow',
    plantingRule: ON_LAND,
    behaviour: new Trap({
      arming: 15,
      behind: 0.6,
      ahead: 0.6,
      reach: MINE_REACH,
      ignoresJumpers: true,
      windUp: 0,
      effect: flatten(0.75, MINE_REACH, ({ x }) => x),
    }),
  },
  {
    name: 'snow-pea',
    cost: 175,
    recharge: 'fast',
    plantingRule: ANYWHERE,
    behaviour: new Shooter(new Gun('snow-pea')),
  },
  { name: 'chomper', cost: 150, recharge: 'fast', plantingRule: ANYWHERE, behaviour: new Swallower() },
  {
    name: 'repeater',
    cost: 200,
    recharge: 'fast',
    plantingRule: ANYWHERE,
    behaviour: new Shooter(new Gun('pea', [FORWARD, { ...FORWARD, ...SECOND_SHOT }])),
  },
];
