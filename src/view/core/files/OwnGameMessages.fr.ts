import { printable } from '../text/printable.js';
import type { OwnGameMessages } from './OwnGameMessages.js';

export const french: OwnGameMessages = {
  noIndex: 'ce dossier ne contient ni index.ts ni index.js.',
  noGame: "ce fichier n'exporte pas de jeu. Il lui faut un export default : voir docs/new-game.md.",
  unseededChance: 'avec Math.random, une partie ne se rejouerait pas. Utilisez Random.fromSeed(setup.seed).',
  keys: {
    name: 'un nom court, en minuscules sans accents',
    seats: 'les nombres de joueurs, comme { min: 2, max: 4 }',
    variants: 'une liste de noms',
    settings: 'un objet sans clé rules, game ni version',
    strategies: "des objets dotés d'une méthode decide, chacun sous son nom",
    reader: "un objet doté d'une méthode read",
    create: 'une fonction qui crée une partie',
    view: 'une fonction qui crée la vue',
    format: 'une fonction qui décrit les fichiers',
  },
  wrongKey: (key, expected) => `la clé « ${key} » du jeu doit donner ${expected}.`,
  nameTaken: (name) => `« ${name} » est déjà le nom d'un jeu fourni. Choisissez-en un autre.`,
  failed: (path, place, seed) =>
    `Le jeu ${printable(path)} a levé une erreur${place === null ? '' : ` en ${printable(place)}`}` +
    `${seed === null ? '' : `, dans la partie de graine ${seed}`} :`,
};
