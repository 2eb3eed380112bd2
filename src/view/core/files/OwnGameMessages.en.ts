import { printable } from '../text/printable.js';
import type { OwnGameMessages } from './OwnGameMessages.js';

export const english: OwnGameMessages = {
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
