import { seconds } from '../../figures.js';
import type { FullZombie } from '../garden/FullZombie.js';
import type { ZombieData } from '../garden/FullZombieType.js';
import { EAT } from './behaviours/Bite.js';
import { Summon } from './behaviours/Summon.js';
import { Travel, WALK } from './behaviours/Travel.js';
import { WhileHolding } from './behaviours/WhileHolding.js';

const DANCE = new Travel('dancing', 5.6);

function gasp({ action }: FullZombie): void {
  action.begin('dazed', seconds(1.5));
}

export const NIGHT_ZOMBIES: readonly ZombieData[] = [
  {
    name: 'newspaper',
    draw: { points: 2, firstWave: 1, weight: 1000 },
    armour: 'newspaper',
    behaviours: [...EAT, new WhileHolding('newspaper', [WALK], gasp), new Travel('running', 1.8)],
  },
  {
    name: 'screen-door',
    draw: { points: 4, firstWave: 5, weight: 3500 },
    armour: 'door',
    behaviours: [...EAT, WALK],
  },
  {
    name: 'football',
    draw: { points: 7, firstWave: 5, weight: 2000 },
    armour: 'football-helmet',
    behaviours: [...EAT, new Travel('running', 2.5)],
  },
  {
    name: 'dancing',
    draw: { points: 5, firstWave: 5, weight: 1000 },
    health: 500,
    behaviours: [new Summon(), ...EAT, DANCE],
  },
  { name: 'backup-dancer', entrance: 'rising', behaviours: [...EAT, DANCE] },
];
