import type { PlantMention, ZombieMention } from '../../../model/pvz/PvzEvent.js';
import { frenchCount, listed } from '../../core/text/grammar.js';
import { paint } from '../../core/text/paint.js';
import { french as names } from '../names/NameMessages.fr.js';
import type { StoryMessages } from './StoryMessages.js';

const plant = ({ plant: name, row, column }: PlantMention): string =>
  `${names.plants[name][0]} (rangée ${row + 1}, colonne ${column + 1})`;
const zombie = ({ zombie: name, row }: ZombieMention): string =>
  `${names.zombies[name][0]} (rangée ${row + 1})`;

// No sentence has a participle, which would have to agree with each name.
export const french: StoryMessages = {
  events: {
    'terrain-chosen': () => null, // Told when the defence begins.
    'defence-begun': ({ terrain, plants, roster }) => {
      const zombies = roster.map((name) => names.zombies[name][0]);
      const packets = plants.map((name) => names.plants[name][0]);
      return `Terrain : ${names.terrains[terrain][0]}. Zombies : ${listed(zombies, 'et')}. Plantes : ${listed(packets, 'et')}.`;
    },
    'huge-wave-announced': () => paint('bold', 'Une grande vague approche !'),
    'wave-started': ({ wave, waves, isHuge }) =>
      paint('bold', `${isHuge ? 'Grande vague' : 'Vague'} ${wave} sur ${waves}`),
    ambush: () => paint('bold', 'Embuscade !'),
    planted: (event) => `${plant(event)} prend racine.`,
    'plant-triggered': () => null,
    'plant-lost': (event) => `${plant(event)} ${french.plantFates[event.fate]}.`,
    'zombie-arrived': (event) => `${zombie(event)} arrive.`,
    'item-lost': (event) => `${zombie(event)} perd ${names.items[event.item]}.`,
    'zombie-diverted': (event) => `${zombie(event)} passe dans la rangée ${event.toRow + 1}.`,
    'zombie-hypnotised': (event) => `${zombie(event)} change de camp.`,
    'zombie-exploded': (event) => `${zombie(event)} explose.`,
    'zombie-killed': (event) => `${zombie(event)} ${french.zombieFates[event.fate]}.`,
    'zombie-left': (event) => `${zombie(event)} s'en va.`,
    'shot-landed': () => null,
    collected: () => null,
    'mower-started': ({ row }) => `La tondeuse de la rangée ${row + 1} démarre.`,
    'game-won': () => paint('bold', 'Le jardin a tenu.'),
    'game-lost': (event) => paint('bold', `${zombie(event)} entre dans la maison.`),
  },
  plantFates: {
    eaten: 'se fait manger',
    crushed: 'se fait écraser',
    'blown-up': "disparaît dans l'explosion",
    stolen: 'se fait enlever',
    shovelled: "part d'un coup de pelle",
    'used-up': 'a fait son office',
  },
  zombieFates: {
    beaten: "s'effondre",
    blasted: 'tombe en cendres',
    swallowed: 'se fait avaler',
    drowned: 'se noie',
    mown: 'passe sous la tondeuse',
    'blown-away': "s'envole au loin",
  },
  summary: (waves, kills, mowers) =>
    `${frenchCount(waves, 'vague')}, ${frenchCount(kills, 'zombie détruit', 'zombies détruits')}, ${frenchCount(mowers, 'tondeuse restante', 'tondeuses restantes')}.`,
};
