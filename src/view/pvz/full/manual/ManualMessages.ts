import type { PvzSettings } from '../../../../model/pvz/full/PvzSettings.js';
import { translated } from '../../../core/Language.js';
import type { Glossary } from '../../../core/play/Manual.js';
import { frenchCount } from '../../../core/text/grammar.js';

const french = {
  welcome: "Empêchez les zombies d'entrer dans la maison, jusqu'à la dernière vague.",
  about: {
    expert:
      "Choisit ses plantes selon le niveau, soigne d'abord son soleil, et renforce la rangée qui ne tiendrait pas.",
    random: "Ramasse le soleil, et plante n'importe quoi n'importe où.",
    terrain: 'Le terrain : jour, nuit, piscine, brouillard ou toit. Sinon, le joueur choisit.',
    seconds: 'Secondes de jeu',
    waves: 'Vagues atteintes',
    kills: 'Zombies détruits',
    mowers: 'Tondeuses restantes',
  },
  headings: {
    rules: 'Les règles de Plantes contre Zombies',
    terrains: 'Terrains',
    plants: 'Plantes',
    zombies: 'Zombies',
    settings: 'Clés du fichier --config, et leurs valeurs habituelles',
  },
  /** Each rule under its heading. */
  rules: [
    [
      'But',
      "Les zombies arrivent par la droite et mangent les plantes sur leur chemin. Vous perdez si l'un d'eux atteint la maison, et gagnez une fois la dernière vague repoussée.",
    ],
    ['Avant', 'Choisissez un terrain, regardez les zombies tirés au sort, puis choisissez vos plantes.'],
    [
      'Soleil',
      "Les plantes coûtent du soleil. Ramassez celui du ciel et celui de vos plantes avant qu'il ne s'éteigne.",
    ],
    [
      'Planter',
      'Une case porte une plante, avec un support dessous et une Citrouille autour. Un sachet se recharge après chaque usage. La pelle ne rembourse rien.',
    ],
    ['Champignons', "Ils dorment le jour, à moins qu'un Grain de café ne les réveille."],
    ['Tondeuses', 'Chaque rangée a la sienne. Elle la nettoie une seule fois, quand un zombie la touche.'],
    [
      'Vagues',
      'Elles grossissent, et arrivent plus tôt si vous les repoussez vite. Une sur dix est une grande vague. Une embuscade suit la dernière, sauf de jour.',
    ],
  ] satisfies Glossary,
  /** What the mouse and each key do on the page. */
  controls: [
    ['Clic', 'Prendre un sachet ou la pelle, planter, creuser, ramasser.'],
    ['1 à 9, 0', 'Prendre un sachet.'],
    ['S', 'Prendre la pelle.'],
    ['Flèches, Entrée', 'Choisir une case, puis planter ou creuser. Parcourir un menu.'],
    ['Espace', 'Ramasser le soleil ou la pièce qui attend depuis le plus longtemps.'],
    ['Échap', "Reposer l'outil, comme le clic droit. Sans outil, mettre en pause."],
    ['P', 'Mettre en pause.'],
    ['+, -', 'Accélérer, ralentir.'],
    ['M', 'Couper le son.'],
  ] satisfies Glossary,
  /** The keys of a settings file. The terrain is an option too, and is explained as one. */
  settings: {
    waves: "La durée d'une partie, en vagues.",
    plantSlots: 'Le nombre de plantes à choisir.',
    zombieTypes: 'Le nombre maximal de types de zombies.',
    startingSun: 'Le soleil de départ.',
    graves: 'Les tombes du jardin de nuit.',
    fogColumns: 'Les colonnes que couvre le brouillard.',
    firstWaveDelay: 'Les secondes avant la première vague.',
    zombieSpeed: 'La vitesse des zombies, en pourcentage.',
    waveSize: 'La taille des vagues, en pourcentage.',
    waveRate: 'La cadence des vagues, en pourcentage.',
    skySunRate: 'La cadence des soleils du ciel, en pourcentage.',
  } satisfies Record<Exclude<keyof PvzSettings, 'terrain'>, string>,
  price: (cost: number, recharge: number): string =>
    `${frenchCount(cost, 'soleil')}, ${String(recharge).replace('.', ',')} s.`,
};

export type ManualMessages = Readonly<typeof french>;

const english: ManualMessages = {
  welcome: 'Keep the zombies out of the house until the last wave is beaten.',
  about: {
    expert:
      'Picks its plants for the level, grows its sun first, and reinforces the row that would not hold.',
    random: 'Collects the sun, and plants anything anywhere.',
    terrain: 'The terrain: day, night, pool, fog or roof. Without it, the player chooses.',
    seconds: 'Seconds of play',
    waves: 'Waves reached',
    kills: 'Zombies destroyed',
    mowers: 'Mowers left',
  },
  headings: {
    rules: 'The rules of Plants vs Zombies',
    terrains: 'Terrains',
    plants: 'Plants',
    zombies: 'Zombies',
    settings: 'Keys of the --config file, and their usual values',
  },
  rules: [
    [
      'Aim',
      'Zombies come from the right, and eat the plants in their way. You lose if one reaches the house, and win when the last wave is beaten.',
    ],
    ['Before', 'Choose a terrain, look at the zombies drawn for it, and pick your plants.'],
    ['Sun', 'Plants cost sun. Collect what falls from the sky and what your plants make, before it fades.'],
    [
      'Planting',
      'A tile holds one plant, with a support under it and a Pumpkin around it. A packet recharges after each use. The shovel refunds nothing.',
    ],
    ['Mushrooms', 'They sleep by day, unless a Coffee Bean wakes them.'],
    ['Mowers', 'Each row has one. It clears the row once, when a zombie touches it.'],
    [
      'Waves',
      'They grow, and come sooner when you beat them fast. Every tenth is huge. An ambush follows the last, except by day.',
    ],
  ],
  controls: [
    ['Click', 'Take a packet or the shovel, plant, dig, collect.'],
    ['1 to 9, 0', 'Take a packet.'],
    ['S', 'Take the shovel.'],
    ['Arrows, Enter', 'Choose a tile, then plant or dig. Move through a menu.'],
    ['Space', 'Collect the oldest sun or coin.'],
    ['Esc', 'Put the tool down, as a right click does. With no tool, pause.'],
    ['P', 'Pause.'],
    ['+, -', 'Speed up, slow down.'],
    ['M', 'Mute.'],
  ],
  settings: {
    waves: 'The length of a game, in waves.',
    plantSlots: 'How many plants are picked.',
    zombieTypes: 'How many types of zombie are drawn, at most.',
    startingSun: 'The sun to start with.',
    graves: 'The graves of the night garden.',
    fogColumns: 'The columns that the fog covers.',
    firstWaveDelay: 'The seconds before the first wave.',
    zombieSpeed: 'The speed of zombies, in percent.',
    waveSize: 'The size of waves, in percent.',
    waveRate: 'How often waves come, in percent.',
    skySunRate: 'How often sun falls, in percent.',
  },
  price: (cost, recharge) => `${cost} sun, ${recharge} s.`,
};

export const MANUAL_MESSAGES = translated<ManualMessages>({ fr: french, en: english });
