import { COLUMNS, SIGHT_X } from '../../figures.js';
import { EXIT_X } from '../figures.js';
import type { Arrival } from '../garden/FullSpawner.js';
import type { FullZombie } from '../garden/FullZombie.js';
import type { ZombieData } from '../garden/FullZombieType.js';
import { EAT } from './behaviours/Bite.js';
import { Crush } from './behaviours/Crush.js';
import { LayIce } from './behaviours/LayIce.js';
import { LoseWhen } from './behaviours/LoseWhen.js';
import { Travel, WALK } from './behaviours/Travel.js';
import { Vault } from './behaviours/Vault.js';
import { WhileHolding } from './behaviours/WhileHolding.js';

/** From 3.2 seconds a tile at the edge of the lawn to 8 in its middle. */
function slowingDown({ x }: FullZombie): number {
  const share = (SIGHT_X - x) / (SIGHT_X - COLUMNS / 2);
  return 3.2 + (8 - 3.2) * Math.min(1, Math.max(0, share));
}

function isPastTheIce({ game, row, x }: FullZombie): boolean {
  return !game.lawn.iceIn(row).covers(x);
}

/** A team is one zombie for as long as it has its sled. Then the three others get off, behind the driver. */
function dismount({ game, row, x, wave }: FullZombie): void {
  const onFoot: Arrival = { wave, hasNoArmour: true, entrance: 'walking' };
  for (const gap of [0.4, 0.8, 1.2]) game.spawner.zombie('bobsled', row, Math.min(x + gap, EXIT_X), onFoot);
}

export const POOL_ZOMBIES: readonly ZombieData[] = [
  { name: 'ducky-tube', habitat: 'water', behaviours: [...EAT, WALK] },
  {
    name: 'snorkel',
    draw: { points: 3, firstWave: 10, weight: 2000 },
    habitat: 'water',
    entrance: 'diving',
    behaviours: [...EAT, new Travel('diving', 4)],
  },
  {
    name: 'zomboni',
    draw: { points: 7, firstWave: 10, weight: 2000 },
    health: 1350,
    diesBelow: 200,
    entrance: 'driving',
    isColdProof: true,
    behaviours: [new Crush(), new LayIce(), new Travel('driving', slowingDown)],
  },
  {
    name: 'bobsled',
    draw: { points: 3, firstWave: 10, weight: 2000 },
    armour: 'sled',
    habitat: 'ice',
    entrance: 'sliding',
    needs: 'zomboni',
    behaviours: [
      new WhileHolding('sled', [new LoseWhen('sled', isPastTheIce), new Travel('sliding', 1.3)], dismount),
      ...EAT,
      WALK,
    ],
  },
  {
    name: 'dolphin-rider',
    draw: { points: 3, firstWave: 10, weight: 1500 },
    health: 500,
    tool: 'dolphin',
    habitat: 'water',
    entrance: 'riding',
    behaviours: [
      new WhileHolding('dolphin', [new Vault('dolphin'), new Travel('riding', 0.8)]),
      ...EAT,
      WALK,
    ],
  },
];
