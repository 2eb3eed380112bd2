import type { Reach } from '../activities.js';
import { ON_LAND } from '../garden/plantingRules.js';
import type { PlantData } from '../garden/PlantType.js';
import { Producer } from './behaviours/Producer.js';
import { Shooter } from './behaviours/Shooter.js';
import { SingleUse } from './behaviours/SingleUse.js';
import { Swallower } from './behaviours/Swallower.js';
import { Trap } from './behaviours/Trap.js';
import { blast, flatten } from './effects.js';
import { FORWARD, Gun, SECOND_SHOT } from './weapons/Gun.js';

const MINE_REACH: Reach = ['standing', 'underground'];

export const DAY_PLANTS: readonly PlantData[] = [
  { name: 'peashooter', cost: 100, recharge: 'fast', behaviour: new Shooter(new Gun('pea')) },
  { name: 'sunflower', cost: 50, recharge: 'fast', behaviour: new Producer('sun', 25) },
  { name: 'cherry-bomb', cost: 150, recharge: 'very-slow', behaviour: new SingleUse(1, [blast(1.44, 1)]) },
  { name: 'wall-nut', cost: 50, recharge: 'slow', health: 4000, traits: ['wall'] },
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
  { name: 'snow-pea', cost: 175, recharge: 'fast', behaviour: new Shooter(new Gun('snow-pea')) },
  { name: 'chomper', cost: 150, recharge: 'fast', behaviour: new Swallower() },
  {
    name: 'repeater',
    cost: 200,
    recharge: 'fast',
    behaviour: new Shooter(new Gun('pea', [FORWARD, { ...FORWARD, ...SECOND_SHOT }])),
  },
];
