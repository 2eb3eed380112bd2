import { LEVEL_REACH, PLUNGING_REACH } from '../activities.js';
import { seconds } from '../figures.js';
import type { ShotType } from '../garden/ShotType.js';
import { LobbedFlight } from './LobbedFlight.js';
import { SiegeFlight } from './SiegeFlight.js';
import { StraightFlight } from './StraightFlight.js';

const STRAIGHT = { flight: new StraightFlight(), damage: 20, path: 'front', reach: LEVEL_REACH } as const;
const LOBBED = { flight: new LobbedFlight(), path: 'around', reach: PLUNGING_REACH } as const;

export const SHOT_TYPES: readonly ShotType[] = [
  { ...STRAIGHT, name: 'pea', heated: 'fire-pea' },
  {
    ...STRAIGHT,
    name: 'snow-pea',
    heated: 'pea',
    effect: ({ ailments }) => {
      ailments.chill(seconds(10));
    },
  },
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
