import { translated } from '../Language.js';
import type { SeatName } from './Cast.js';

/** What is said around a match of any turn-based game. */
const french = {
  you: 'Vous',
  computer: "L'ordinateur",
  draw: 'Match nul.',
  howToResume: 'Partie sauvegardée. Pour la reprendre : pookemon resume',
  howToReplay: 'Pour revoir la partie : pookemon replay',
  saveShortened:
    'La partie est trop longue pour un fichier : sa position est sauvegardée, mais pas ses coups.',
  /** For the manual of a game that says nothing of its strategies and measures. */
  aboutAnyGame: { random: 'Joue au hasard.', expert: 'Joue de son mieux.', turns: 'Tours' },
  player: (number: number): string => `Joueur ${number}`,
  computerAt: (number: number): string => `Ordinateur ${number}`,
  newGame: (seed: number): string => `nouvelle partie, graine ${seed} (--seed ${seed} pour la rejouer)`,
  resumedGame: (seed: number): string => `reprise de la partie, graine ${seed}`,
  /** `hasYou` says whether one of the seats is addressed as "you". */
  victory: (winner: SeatName, hasYou: boolean): string => {
    if (winner.isYou) return 'Vous avez gagné !';
    return hasYou ? 'Vous avez perdu.' : `${winner.name} a gagné !`;
  },
  saveMoved: (path: string): string =>
    `Une autre partie utilise le même fichier. Celle-ci est désormais sauvegardée dans ${path}`,
  saveFailed: (problem: string): string => `La partie n'a pas pu être sauvegardée. ${problem}`,
};

export type PlayMessages = Readonly<typeof french>;

const english: PlayMessages = {
  you: 'You',
  computer: 'The computer',
  draw: "It's a draw.",
  howToResume: 'Game saved. To go on with it: pookemon resume',
  howToReplay: 'To watch the game again: pookemon replay',
  saveShortened: 'The game is too long for a file: its position is saved, but not its moves.',
  aboutAnyGame: { random: 'Plays at random.', expert: 'Plays its best.', turns: 'Turns' },
  player: (number) => `Player ${number}`,
  computerAt: (number) => `Computer ${number}`,
  newGame: (seed) => `new game, seed ${seed} (--seed ${seed} deals it again)`,
  resumedGame: (seed) => `game resumed, seed ${seed}`,
  victory: (winner, hasYou) => {
    if (winner.isYou) return 'You won!';
    return hasYou ? 'You lost.' : `${winner.name} won!`;
  },
  saveMoved: (path) => `Another game is using the same file. This one is now saved in ${path}`,
  saveFailed: (problem) => `The game could not be saved. ${problem}`,
};

export const PLAY_MESSAGES = translated<PlayMessages>({ fr: french, en: english });
