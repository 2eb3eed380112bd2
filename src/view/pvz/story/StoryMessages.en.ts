import type { PlantMention, ZombieMention } from '../../../model/pvz/PvzEvent.js';
import { englishCount, listed } from '../../core/text/grammar.js';
import { paint } from '../../core/text/paint.js';
import { english as names } from '../names/NameMessages.en.js';
import type { StoryMessages } from './StoryMessages.js';

const plant = ({ plant: name, row, column }: PlantMention): string =>
  `${names.plants[name][0]} (row ${row + 1}, column ${column + 1})`;
const zombie = ({ zombie: name, row }: ZombieMention): string => `${names.zombies[name][0]} (row ${row + 1})`;

export const english: StoryMessages = {
  events: {
    'terrain-chosen': () => null, // Told when the defence begins.
    'defence-begun': ({ terrain, plants, roster }) => {
      const zombies = roster.map((name) => names.zombies[name][0]);
      const packets = plants.map((name) => names.plants[name][0]);
      return `Terrain: ${names.terrains[terrain][0]}. Zombies: ${listed(zombies, 'and')}. Plants: ${listed(packets, 'and')}.`;
    },
    'huge-wave-announced': () => paint('bold', 'A huge wave is coming!'),
    'wave-started': ({ wave, waves, isHuge }) =>
      paint('bold', `${isHuge ? 'Huge wave' : 'Wave'} ${wave} of ${waves}`),
    ambush: () => paint('bold', 'Ambush!'),
    planted: (event) => `${plant(event)} is planted.`,
    'plant-triggered': () => null,
    'plant-lost': (event) => `${plant(event)} ${english.plantFates[event.fate]}.`,
    'zombie-arrived': (event) => `${zombie(event)} arrives.`,
    'item-lost': (event) => `${zombie(event)} loses ${names.items[event.item]}.`,
    'zombie-diverted': (event) => `${zombie(event)} moves to row ${event.toRow + 1}.`,
    'zombie-hypnotised': (event) => `${zombie(event)} changes sides.`,
    'zombie-exploded': (event) => `${zombie(event)} explodes.`,
    'zombie-killed': (event) => `${zombie(event)} ${english.zombieFates[event.fate]}.`,
    'zombie-left': (event) => `${zombie(event)} leaves.`,
    'shot-landed': () => null,
    collected: () => null,
    'mower-started': ({ row }) => `The mower of row ${row + 1} starts.`,
    'game-won': () => paint('bold', 'The garden has held.'),
    'game-lost': (event) => paint('bold', `${zombie(event)} enters the house.`),
  },
  plantFates: {
    eaten: 'is eaten',
    crushed: 'is crushed',
    'blown-up': 'is blown up',
    stolen: 'is stolen',
    shovelled: 'is dug up',
    'used-up': 'has done its job',
  },
  zombieFates: {
    beaten: 'is destroyed',
    blasted: 'is burnt to ashes',
    swallowed: 'is swallowed',
    drowned: 'drowns',
    mown: 'is mown down',
    'blown-away': 'is blown away',
  },
  summary: (waves, kills, mowers) =>
    `${englishCount(waves, 'wave')}, ${englishCount(kills, 'zombie')} destroyed, ${englishCount(mowers, 'mower')} left.`,
};
