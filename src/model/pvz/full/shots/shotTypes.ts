import { PEA, SNOW_PEA } from '../../dayAlmanac.js';
import { seconds } from '../../figures.js';
import { LEVEL_REACH, PLUNGING_REACH } from '../activities.js';
import type { FullShotType } from '../garden/FullShotType.js';
import { LobbedFlight } from './LobbedFlight.js';
import { SiegeFlight } from './SiegeFlight.js';

const STRAIGHT = { damage: PEA.damage, path: 'front', reach: LEVEL_REACH } as const;
const LOBBED = { flight: new LobbedFlight(), path: 'around', reach: PLUNGING_REACH } as const;

export const SHOT_TYPES: readonly FullShotType[] = [
  { ...STRAIGHT, ...PEA, heated: 'fire-pea' },
  { ...STRAIGHT, ...SNOW_PEA, heated: 'pea' },
  {
    ...STRAIGHT,
    name: 'fire-pea',
    damage: 40,
    effect: ({ ailments }) => {
      ailments.thaw();
    },
    splash: { damage: 13, width: 0.6, rows: 0, cap: Infinity },
  },
  { ...STRAIGHT, name: 'spore' },
  { ...STRAIGHT, name: 'spike', reach: ['standing', 'airborne'] },
  { ...STRAIGHT, name: 'star' },
  { ...LOBBED, name: 'cabbage', damage: 40 },
  { ...LOBBED, name: 'kernel', damage: 20 },
  {
    ...LOBBED,
    name: 'butter',
    damage: 40,
    effect: ({ ailments }) => {
      ailments.butter(seconds(4));
    },
  },
  {
    ...LOBBED,
    name: 'melon',
    damage: 80,
    path: 'through',
    splash: { damage: 26, width: 0.8, rows: 1, cap: 560 },
  },
  { ...LOBBED, name: 'basketball', damage: 75, flight: new SiegeFlight() },
];
