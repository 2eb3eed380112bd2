import type { ReadonlyZombie } from '../face/ReadonlyZombie.js';
import type { PlantName, TerrainName, ZombieName } from '../names.js';

// What a seasoned player knows by heart. These are rough estimates for planning, not rules.

/** Damage a second, and the tiles over which it is dealt. */
export const FIREPOWER: Readonly<Partial<Record<PlantName, Readonly<{ damage: number; range: number }>>>> = {
  'melon-pult': { damage: 30, range: 9 },
  repeater: { damage: 28, range: 9 },
  'split-pea': { damage: 14, range: 9 },
  cactus: { damage: 14, range: 9 },
  'cabbage-pult': { damage: 14, range: 9 },
  peashooter: { damage: 14, range: 9 },
  'fume-shroom': { damage: 14, range: 4.5 },
  'scaredy-shroom': { damage: 12, range: 9 },
  'puff-shroom': { damage: 14, range: 3.5 },
  'sea-shroom': { damage: 14, range: 3.5 },
};

export const GUNS: readonly PlantName[] = ['melon-pult', 'repeater', 'fume-shroom', 'cactus', 'cabbage-pult'];
export const PRODUCERS: readonly PlantName[] = ['sunflower', 'sun-shroom'];
export const WALLS: readonly PlantName[] = ['wall-nut', 'tall-nut'];
export const TRAPS: readonly PlantName[] = ['potato-mine', 'squash', 'tangle-kelp'];
export const BOMBS: readonly PlantName[] = ['squash', 'cherry-bomb', 'jalapeno'];

/** The plants to take, best first. One that answers a zombie is taken only if that zombie is in the roster. */
export const KITS: Readonly<
  Record<TerrainName, readonly (readonly [plant: PlantName, against?: ZombieName])[]>
> = {
  day: [['sunflower'], ['repeater'], ['potato-mine'], ['squash'], ['wall-nut'], ['cherry-bomb']],
  night: [['sun-shroom'], ['puff-shroom'], ['fume-shroom'], ['squash'], ['wall-nut'], ['cherry-bomb']],
  pool: [['sunflower'], ['repeater'], ['lily-pad'], ['potato-mine'], ['squash'], ['wall-nut']],
  fog: [
    ['sun-shroom'],
    ['puff-shroom'],
    ['lily-pad'],
    ['cactus', 'balloon'],
    ['repeater'],
    ['squash'],
    ['wall-nut'],
  ],
  roof: [['sunflower'], ['melon-pult'], ['flower-pot'], ['potato-mine'], ['squash'], ['cabbage-pult']],
};

const PACES: Readonly<Partial<Record<ReadonlyZombie['action']['activity'], number>>> = {
  running: 2.3,
  bouncing: 1.8,
  riding: 1.5,
  sliding: 2,
  driving: 4,
  diving: 4,
  flying: 2.7,
};

/** Seconds a tile. */
export function paceOf({ action }: ReadonlyZombie): number {
  return PACES[action.activity] ?? 5;
}
