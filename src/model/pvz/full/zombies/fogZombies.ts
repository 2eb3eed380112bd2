import type { FullZombie } from '../garden/FullZombie.js';
import type { ZombieData } from '../garden/FullZombieType.js';
import { EAT } from './behaviours/Bite.js';
import { Dig } from './behaviours/Dig.js';
import { Explode } from './behaviours/Explode.js';
import { Flee } from './behaviours/Flee.js';
import { LoseWhen } from './behaviours/LoseWhen.js';
import { Travel, WALK } from './behaviours/Travel.js';
import { WhileHolding } from './behaviours/WhileHolding.js';

function fall(zombie: FullZombie): void {
  if (zombie.isInWater) zombie.kill('drowned');
  else zombie.action.begin('walking');
}

function meetsTallNut({ plot }: FullZombie): boolean {
  return plot?.plantThatIs('tall') !== undefined;
}

export const FOG_ZOMBIES: readonly ZombieData[] = [
  {
    name: 'jack-in-the-box',
    draw: { points: 3, firstWave: 10, weight: 1000 },
    health: 500,
    tool: 'music-box',
    behaviours: [new WhileHolding('music-box', [new Explode()]), ...EAT, new Travel('running', 2.4)],
  },
  {
    name: 'balloon',
    draw: { points: 2, firstWave: 10, weight: 2000 },
    armour: 'balloon',
    habitat: 'land-or-water',
    entrance: 'flying',
    behaviours: [new WhileHolding('balloon', [new Travel('flying', 2.7)], fall), ...EAT, WALK],
  },
  {
    name: 'digger',
    draw: { points: 4, firstWave: 10, weight: 1000 },
    armour: 'hard-hat',
    tool: 'pickaxe',
    entrance: 'tunnelling',
    behaviours: [
      new Dig(),
      ...EAT,
      new Travel('walking', ({ facesHouse, pace }) => (facesHouse ? pace : 14)),
    ],
  },
  {
    name: 'pogo',
    draw: { points: 4, firstWave: 10, weight: 1000 },
    health: 500,
    tool: 'pogo-stick',
    entrance: 'bouncing',
    behaviours: [
      new WhileHolding('pogo-stick', [new LoseWhen('pogo-stick', meetsTallNut), new Travel('bouncing', 1.8)]),
      ...EAT,
      new Travel('walking', 3.7),
    ],
  },
  {
    name: 'yeti',
    draw: { points: 4, firstWave: 1, weight: 1 },
    health: 1350,
    behaviours: [new Flee(), ...EAT, new Travel('walking', 4.1)],
  },
];
