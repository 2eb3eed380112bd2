import type { ZombieData } from '../garden/ZombieType.js';
import { EAT } from './behaviours/Bite.js';
import { Travel, WALK } from './behaviours/Travel.js';
import { Vault } from './behaviours/Vault.js';
import { WhileHolding } from './behaviours/WhileHolding.js';

const COMMON = { habitat: 'land-or-water', afloat: 'ducky-tube', behaviours: [...EAT, WALK] } as const;

export const DAY_ZOMBIES: readonly ZombieData[] = [
  { ...COMMON, name: 'normal', draw: { points: 1, firstWave: 1, weight: 4000 } },
  { name: 'flag', habitat: 'land-or-water', behaviours: [...EAT, new Travel('walking', 3.7)] },
  { ...COMMON, name: 'conehead', draw: { points: 2, firstWave: 1, weight: 4000 }, armour: 'cone' },
  {
    name: 'pole-vaulting',
    draw: { points: 2, firstWave: 5, weight: 2000 },
    health: 500,
    tool: 'pole',
    behaviours: [new WhileHolding('pole', [new Vault('pole'), new Travel('running', 2.5)]), ...EAT, WALK],
  },
  { ...COMMON, name: 'buckethead', draw: { points: 4, firstWave: 1, weight: 3000 }, armour: 'bucket' },
];
