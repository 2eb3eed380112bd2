// prettier-ignore
import { DAY_ZOMBIE_ENTRIES } from '../dayAlmanac.js';

export const ARMOUR_NAMES = [
  'cone',
  'bucket',
  'football-helmet',
  'hard-hat',
  'sled',
  'balloon',
  'newspaper',
  'door',
  'ladder',
] as const;

export const TOOL_NAMES = ['pole', 'dolphin', 'pogo-stick', 'pickaxe', 'music-box', 'imp'] as const;

/** What takes damage in a zombie's place. */
export type ArmourName = (typeof ARMOUR_NAMES)[number];

/** What a zombie needs for its trick. */
export type ToolName = (typeof TOOL_NAMES)[number];

export type ItemName = ArmourName | ToolName;

export const ARMOUR_HEALTH: Readonly<Record<ArmourName, number>> = {
  cone: DAY_ZOMBIE_ENTRIES.conehead.armourHealth,
  bucket: DAY_ZOMBIE_ENTRIES.buckethead.armourHealth,
  'football-helmet': 1400,
  'hard-hat': 100,
  sled: 300,
  balloon: 20,
  newspaper: 150,
  door: 1100,
  ladder: 500,
};

/** A shield guards only the front. Any other armour takes whatever comes. */
export const SHIELDS: readonly ItemName[] = ['newspaper', 'door', 'ladder'];

// prettier-ignore
export const METAL_ITEMS: readonly ItemName[] = [
  'bucket', 'football-helmet', 'door', 'ladder', 'pogo-stick', 'music-box', 'pickaxe',
];
