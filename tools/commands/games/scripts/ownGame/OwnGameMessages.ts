import { translated } from '../../../../../src/view/core/Language.js';
import { printable } from '../../../../../src/view/core/text/printable.js';

/** What can be wrong with a game that is named by its path. */
const french = {
  noIndex: 'ce dossier ne contient ni index.ts ni index.js.',
  noGame: "ce fichier n'exporte pas de jeu. Il lui faut un export default : voir docs/new-game.md.",
  unseededChance: 'avec Math.random, une partie ne se rejouerait pas. Utilisez Random.fromSeed(setup.seed).',
  /** What each key of a game must hold. */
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
  wrongKey: (key: string, expected: string): string => `la clé « ${key} » du jeu doit donner ${expected}.`,
  nameTaken: (name: string): string => `« ${name} » est déjà le nom d'un jeu fourni. Choisissez-en un autre.`,
  /** `place` is a file and a line, and `seed` that of a simulation's game. */
  failed: (path: string, place: string | null, seed: number | null): string =>
    `Le jeu ${printable(path)} a levé une erreur${place === null ? '' : ` en ${printable(place)}`}` +
    `${seed === null ? '' : `, dans la partie de graine ${seed}`} :`,
};

export type OwnGameMessages = Readonly<typeof french>;

const english: OwnGameMessages = {
  noIndex: 'this folder has neither index.ts nor index.js.',
  noGame: 'this file exports no game. It needs an export default: see docs/new-game.md.',
  unseededChance: 'with Math.random, a game could not be replayed. Use Random.fromSeed(setup.seed).',
  keys: {
    name: 'a short name, in lower-case letters without accents',
    seats: 'the numbers of players, such as { min: 2, max: 4 }',
    variants: 'a list of names',
    settings: 'an object with no key named rules, game or version',
    strategies: 'objects with a method decide, each under its name',
    reader: 'an object with a method read',
    create: 'a function that makes a game',
    view: 'a function that makes the view',
    format: 'a function that describes the files',
  },
  wrongKey: (key, expected) => `the game's key "${key}" must give ${expected}.`,
  nameTaken: (name) => `"${name}" is already the name of a supplied game. Choose another.`,
  failed: (path, place, seed) =>
    `The game ${printable(path)} threw an error${place === null ? '' : ` at ${printable(place)}`}` +
    `${seed === null ? '' : `, in the game of seed ${seed}`}:`,
};

export const OWN_GAME_MESSAGES = translated<OwnGameMessages>({ fr: french, en: english });
