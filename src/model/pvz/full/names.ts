/** The terrains, plants and zombies of the five worlds, in the order of the menus. */
export const TERRAIN_NAMES = ['day', 'night', 'pool', 'fog', 'roof'] as const;

// prettier-ignore
export const PLANT_NAMES = [
  'peashooter', 'sunflower', 'cherry-bomb', 'wall-nut', 'potato-mine', 'snow-pea', 'chomper', 'repeater',
  'puff-shroom', 'sun-shroom', 'fume-shroom', 'grave-buster', 'hypno-shroom', 'scaredy-shroom', 'ice-shroom', 'doom-shroom',
  'lily-pad', 'squash', 'threepeater', 'tangle-kelp', 'jalapeno', 'spikeweed', 'torchwood', 'tall-nut',
  'sea-shroom', 'plantern', 'cactus', 'blover', 'split-pea', 'starfruit', 'pumpkin', 'magnet-shroom',
  'cabbage-pult', 'flower-pot', 'kernel-pult', 'coffee-bean', 'garlic', 'umbrella-leaf', 'marigold', 'melon-pult',
] as const;

// prettier-ignore
export const ZOMBIE_NAMES = [
  'normal', 'flag', 'conehead', 'pole-vaulting', 'buckethead',
  'newspaper', 'screen-door', 'football', 'dancing', 'backup-dancer',
  'ducky-tube', 'snorkel', 'zomboni', 'bobsled', 'dolphin-rider',
  'jack-in-the-box', 'balloon', 'digger', 'pogo', 'yeti',
  'bungee', 'ladder', 'catapult', 'gargantuar', 'imp',
] as const;

// prettier-ignore
export const SHOT_NAMES = [
  'pea', 'snow-pea', 'fire-pea', 'spore', 'spike', 'star', 'cabbage', 'kernel', 'butter', 'melon', 'basketball',
] as const;

/** They go on every terrain, and make up the last ambush. */
export const COMMON_ZOMBIES: readonly ZombieName[] = ['normal', 'conehead', 'buckethead'];

export const PICKUP_NAMES = ['sun', 'coin'] as const;

export type TerrainName = (typeof TERRAIN_NAMES)[number];
export type PlantName = (typeof PLANT_NAMES)[number];
export type ZombieName = (typeof ZOMBIE_NAMES)[number];
export type ShotName = (typeof SHOT_NAMES)[number];
export type PickupName = (typeof PICKUP_NAMES)[number];
