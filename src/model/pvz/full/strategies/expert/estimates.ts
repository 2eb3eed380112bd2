import type { ZombieActivity } from '../../activities.js';
import type { PlantName, TerrainName } from '../../names.js';
import type { ReadonlyZombie } from '../../readonly/ReadonlyZombie.js';

// What the expert knows of plants and zombies. These are rough estimates for planning, not rules.

/** Damage a second, and the tiles over which it is dealt. */
export const FIREPOWER: Readonly<Partial<Record<PlantName, Readonly<{ damage: number; range: number }>>>> = {
  'melon-pult': { damage: 30, range: 9 },
  repeater: { damage: 28, range: 9 },
  'snow-pea': { damage: 24, range: 9 },
  'fume-shroom': { damage: 14, range: 4.5 },
  cactus: { damage: 14, range: 9 },
  'cabbage-pult': { damage: 14, range: 9 },
  peashooter: { damage: 14, range: 9 },
  'puff-shroom': { damage: 14, range: 3.5 },
};

/** Each list goes from the most wanted to the least. */
// prettier-ignore
export const GUNS: readonly PlantName[] = [
  'melon-pult', 'repeater', 'snow-pea', 'fume-shroom', 'cactus', 'cabbage-pult', 'peashooter',
];
export const PRODUCERS: readonly PlantName[] = ['sunflower', 'sun-shroom'];
export const WALLS: readonly PlantName[] = ['wall-nut', 'tall-nut'];
export const TRAPS: readonly PlantName[] = ['potato-mine', 'squash'];
export const BOMBS: readonly PlantName[] = ['squash', 'cherry-bomb', 'jalapeno'];

/** The plants to take, for as long as there are slots. */
export const KITS: Readonly<Record<TerrainName, readonly PlantName[]>> = {
  day: ['sunflower', 'repeater', 'potato-mine', 'squash', 'wall-nut', 'cherry-bomb'],
  night: ['puff-shroom', 'sun-shroom', 'fume-shroom', 'squash', 'wall-nut', 'cherry-bomb'],
  pool: ['sunflower', 'repeater', 'lily-pad', 'potato-mine', 'squash', 'wall-nut'],
  fog: ['puff-shroom', 'sun-shroom', 'lily-pad', 'repeater', 'squash', 'wall-nut'],
  roof: ['sunflower', 'cabbage-pult', 'flower-pot', 'potato-mine', 'squash', 'melon-pult'],
};

const PACES: Readonly<Partial<Record<ZombieActivity, number>>> = {
  running: 2.3,
  bouncing: 1.8,
  riding: 1.5,
  sliding: 2,
  driving: 4,
  diving: 4,
};

/** Seconds a tile. */
export function paceOf({ action }: ReadonlyZombie): number {
  return PACES[action.activity] ?? 5;
}
