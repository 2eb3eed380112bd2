import { frenchCount } from '../../core/text/grammar.js';
import type { ManualMessages } from './ManualMessages.js';

export const french: ManualMessages = {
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
  ],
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
  ],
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
  },
  price: (cost, recharge) => `${frenchCount(cost, 'soleil')}, ${String(recharge).replace('.', ',')} s.`,
};
