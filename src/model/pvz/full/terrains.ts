import type { Terrain } from './garden/Terrain.js';
import type { Soil } from './readonly/ReadonlyTerrain.js';

const rowsOf = (soil: Soil, count: number): Soil[] => new Array<Soil>(count).fill(soil);

const GARDEN = {
  rows: rowsOf('grass', 5),
  isNight: false,
  hasGraves: false,
  hasFog: false,
  slopeColumns: 0,
  pottedColumns: 0,
  ambush: null,
} as const;

const BACKYARD: Omit<Terrain, 'name' | 'zombies'> = {
  ...GARDEN,
  rows: [...rowsOf('grass', 2), ...rowsOf('water', 2), ...rowsOf('grass', 2)],
  ambush: { isSpot: ({ soil, column }) => soil === 'water' && column >= 5, size: 3, entrance: 'rising' },
};

export const TERRAINS: readonly Terrain[] = [
  { ...GARDEN, name: 'day', zombies: ['pole-vaulting'] },
  {
    ...GARDEN,
    name: 'night',
    isNight: true,
    hasGraves: true,
    ambush: { isSpot: ({ hasGrave }) => hasGrave, size: Infinity, entrance: 'rising' },
    zombies: ['pole-vaulting', 'newspaper', 'screen-door', 'football', 'dancing'],
  },
  {
    ...BACKYARD,
    name: 'pool',
    zombies: ['pole-vaulting', 'newspaper', 'football', 'snorkel', 'zomboni', 'bobsled', 'dolphin-rider'],
  },
  {
    ...BACKYARD,
    name: 'fog',
    isNight: true,
    hasFog: true,
    zombies: ['football', 'dolphin-rider', 'jack-in-the-box', 'balloon', 'digger', 'pogo'],
  },
  {
    ...GARDEN,
    name: 'roof',
    rows: rowsOf('roof', 5),
    slopeColumns: 5,
    pottedColumns: 3,
    ambush: { isSpot: ({ column }) => column >= 4, size: 3, entrance: 'dropping' },
    zombies: [
      'pole-vaulting',
      'football',
      'jack-in-the-box',
      'pogo',
      'bungee',
      'ladder',
      'catapult',
      'gargantuar',
    ],
  },
];
