import { DAY_ZOMBIE_ENTRIES } from '../../dayAlmanac.js';
import type { ZombieData } from '../garden/FullZombieType.js';
import { EAT } from './behaviours/Bite.js';
import { Travel, WALK } from './behaviours/Travel.js';
import { Vault } from './behaviours/Vault.js';
import { WhileHolding } from './behaviours/WhileHolding.js';

const DAY = DAY_ZOMBIE_ENTRIES;
const COMMON = { habitat: 'land-or-water', afloat: 'ducky-tube', behaviours: [...EAT, WALK] } as const;

export const DAY_ZOMBIES: readonly ZombieData[] = [
  { ...COMMON, ...DAY.normal },
  { ...DAY.flag, habitat: 'land-or-water', behaviours: [...EAT, new Travel('walking', DAY.flag.pace)] },
  { ...COMMON, ...DAY.conehead },
  {
    name: 'pole-vaulting',
    draw: { points: 2, firstWave: 5, weight: 2000 },
    health: 500,
    tool: 'pole',
    behaviours: [new WhileHolding('pole', [new Vault('pole'), new Travel('running', 2.5)]), ...EAT, WALK],
  },
  { ...COMMON, ...DAY.buckethead },
];
