import type {
  PlantFate,
  PlantMention,
  PvzEvent,
  ZombieFate,
  ZombieMention,
} from '../../../../model/pvz/full/PvzEvent.js';
import { translated } from '../../../core/Language.js';
import { englishCount, frenchCount, listed } from '../../../core/text/grammar.js';
import { paint } from '../../../core/text/paint.js';
import type { Sentences } from '../../../core/text/tell.js';
import { NAME_MESSAGES } from '../names/NameMessages.js';

/** The event log. Rows and columns are told from 1. What is too small or too frequent gets no line. */
export interface StoryMessages {
  readonly events: Sentences<PvzEvent, undefined, string | null>;
  readonly plantFates: Readonly<Record<PlantFate, string>>;
  readonly zombieFates: Readonly<Record<ZombieFate, string>>;

  summary(waves: number, kills: number, mowers: number): string;
}

const frenchPlant = ({ plant: name, row, column }: PlantMention): string =>
  `${NAME_MESSAGES.fr.plants[name][0]} (rangée ${row + 1}, colonne ${column + 1})`;
const frenchZombie = ({ zombie: name, row }: ZombieMention): string =>
  `${NAME_MESSAGES.fr.zombies[name][0]} (rangée ${row + 1})`;

// No sentence has a participle, which would have to agree with each name.
const french: StoryMessages = {
  events: {
    'terrain-chosen': () => null, // Told when the defence begins.
    'defence-begun': ({ terrain, plants, roster }) => {
      const zombies = roster.map((name) => NAME_MESSAGES.fr.zombies[name][0]);
      const packets = plants.map((name) => NAME_MESSAGES.fr.plants[name][0]);
      return `Terrain : ${NAME_MESSAGES.fr.terrains[terrain][0]}. Zombies : ${listed(zombies, 'et')}. Plantes : ${listed(packets, 'et')}.`;
    },
    'huge-wave-announced': () => paint('bold', 'Une grande vague approche !'),
    'wave-started': ({ wave, waves, isHuge }) =>
      paint('bold', `${isHuge ? 'Grande vague' : 'Vague'} ${wave} sur ${waves}`),
    ambush: () => paint('bold', 'Embuscade !'),
    planted: (event) => `${frenchPlant(event)} prend racine.`,
    'plant-triggered': () => null,
    'plant-lost': (event) => `${frenchPlant(event)} ${french.plantFates[event.fate]}.`,
    'zombie-arrived': (event) => `${frenchZombie(event)} arrive.`,
    'item-lost': (event) => `${frenchZombie(event)} perd ${NAME_MESSAGES.fr.items[event.item]}.`,
    'zombie-diverted': (event) => `${frenchZombie(event)} passe dans la rangée ${event.toRow + 1}.`,
    'zombie-hypnotised': (event) => `${frenchZombie(event)} change de camp.`,
    'zombie-exploded': (event) => `${frenchZombie(event)} explose.`,
    'zombie-killed': (event) => `${frenchZombie(event)} ${french.zombieFates[event.fate]}.`,
    'zombie-left': (event) => `${frenchZombie(event)} s'en va.`,
    'shot-landed': () => null,
    collected: () => null,
    'mower-started': ({ row }) => `La tondeuse de la rangée ${row + 1} démarre.`,
    'game-won': () => paint('bold', 'Le jardin a tenu.'),
    'game-lost': (event) => paint('bold', `${frenchZombie(event)} entre dans la maison.`),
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

const englishPlant = ({ plant: name, row, column }: PlantMention): string =>
  `${NAME_MESSAGES.en.plants[name][0]} (row ${row + 1}, column ${column + 1})`;
const englishZombie = ({ zombie: name, row }: ZombieMention): string =>
  `${NAME_MESSAGES.en.zombies[name][0]} (row ${row + 1})`;

const english: StoryMessages = {
  events: {
    'terrain-chosen': () => null, // Told when the defence begins.
    'defence-begun': ({ terrain, plants, roster }) => {
      const zombies = roster.map((name) => NAME_MESSAGES.en.zombies[name][0]);
      const packets = plants.map((name) => NAME_MESSAGES.en.plants[name][0]);
      return `Terrain: ${NAME_MESSAGES.en.terrains[terrain][0]}. Zombies: ${listed(zombies, 'and')}. Plants: ${listed(packets, 'and')}.`;
    },
    'huge-wave-announced': () => paint('bold', 'A huge wave is coming!'),
    'wave-started': ({ wave, waves, isHuge }) =>
      paint('bold', `${isHuge ? 'Huge wave' : 'Wave'} ${wave} of ${waves}`),
    ambush: () => paint('bold', 'Ambush!'),
    planted: (event) => `${englishPlant(event)} is planted.`,
    'plant-triggered': () => null,
    'plant-lost': (event) => `${englishPlant(event)} ${english.plantFates[event.fate]}.`,
    'zombie-arrived': (event) => `${englishZombie(event)} arrives.`,
    'item-lost': (event) => `${englishZombie(event)} loses ${NAME_MESSAGES.en.items[event.item]}.`,
    'zombie-diverted': (event) => `${englishZombie(event)} moves to row ${event.toRow + 1}.`,
    'zombie-hypnotised': (event) => `${englishZombie(event)} changes sides.`,
    'zombie-exploded': (event) => `${englishZombie(event)} explodes.`,
    'zombie-killed': (event) => `${englishZombie(event)} ${english.zombieFates[event.fate]}.`,
    'zombie-left': (event) => `${englishZombie(event)} leaves.`,
    'shot-landed': () => null,
    collected: () => null,
    'mower-started': ({ row }) => `The mower of row ${row + 1} starts.`,
    'game-won': () => paint('bold', 'The garden has held.'),
    'game-lost': (event) => paint('bold', `${englishZombie(event)} enters the house.`),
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

export const STORY_MESSAGES = translated<StoryMessages>({ fr: french, en: english });
