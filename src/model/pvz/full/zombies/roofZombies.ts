import type { ZombieData } from '../garden/FullZombieType.js';
import { Abduct } from './behaviours/Abduct.js';
import { EAT } from './behaviours/Bite.js';
import { Bombard } from './behaviours/Bombard.js';
import { Crush } from './behaviours/Crush.js';
import { LeanLadder } from './behaviours/LeanLadder.js';
import { Smash } from './behaviours/Smash.js';
import { ThrowImp } from './behaviours/ThrowImp.js';
import { Travel, WALK } from './behaviours/Travel.js';
import { WhileHolding } from './behaviours/WhileHolding.js';

export const ROOF_ZOMBIES: readonly ZombieData[] = [
  {
    name: 'bungee',
    draw: { points: 3, firstWave: 10, weight: 1000 },
    health: 450,
    diesBelow: 1,
    behaviours: [new Abduct()],
  },
  {
    name: 'ladder',
    draw: { points: 4, firstWave: 10, weight: 1000 },
    health: 500,
    armour: 'ladder',
    behaviours: [
      new WhileHolding('ladder', [new LeanLadder(), ...EAT, new Travel('running', 2.1)]),
      ...EAT,
      WALK,
    ],
  },
  {
    name: 'catapult',
    draw: { points: 5, firstWave: 10, weight: 1500 },
    health: 850,
    diesBelow: 200,
    entrance: 'driving',
    behaviours: [new Crush(), new Bombard(), new Travel('driving', 2.8)],
  },
  {
    name: 'gargantuar',
    draw: { points: 10, firstWave: 15, weight: 1500 },
    health: 3000,
    diesBelow: 1,
    tool: 'imp',
    isTooBigToSwallow: true,
    behaviours: [new WhileHolding('imp', [new ThrowImp()]), new Smash(), new Travel('walking', 5.8)],
  },
  { name: 'imp', draw: { points: 10, firstWave: 1, weight: 0 }, behaviours: [...EAT, WALK] },
];
