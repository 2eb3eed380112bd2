import { translated } from '../Language.js';
import type { SeatName } from './Cast.js';

/** What is said around a match of any turn-based game. */
export interface PlayMessages {
  readonly you: string;
  readonly computer: string;
  readonly draw: string;
  readonly howToResume: string;
  readonly howToReplay: string;
  readonly saveShortened: string;

  /** For the manual of a game that says nothing of its strategies and measures. */
  readonly aboutAnyGame: Readonly<Record<'random' | 'expert' | 'turns', string>>;

  player(number: number): string;
  computerAt(number: number): string;
  newGame(seed: number): string;
  resumedGame(seed: number): string;

  /** `hasYou` says whether one of the seats is addressed as "you". */
  victory(winner: SeatName, hasYou: boolean): string;
  saveMoved(path: string): string;
  saveFailed(problem: string): string;
}

const french: PlayMessages = {
  you: 'Vous',
  computer: "L'ordinateur",
  draw: 'Match nul.',
  howToResume: 'Partie sauvegardée. Pour la reprendre : pookemon resume',
  howToReplay: 'Pour revoir la partie : pookemon replay',
  saveShortened:
    'La partie est trop longue pour un fichier : sa position est sauvegardée, mais pas ses coups.',
  aboutAnyGame: { random: 'Joue au hasard.', expert: 'Joue de son mieux.', turns: 'Tours' },
  player: (number) => `Joueur ${number}`,
  computerAt: (number) => `Ordinateur ${number}`,
  newGame: (seed) => `nouvelle partie, graine ${seed} (--seed ${seed} pour la rejouer)`,
  resumedGame: (seed) => `reprise de la partie, graine ${seed}`,
  victory: (winner, hasYou) => {
    if (winner.isYou) return 'Vous avez gagné !';
    return hasYou ? 'Vous avez perdu.' : `${winner.name} a gagné !`;
  },
  saveMoved: (path) =>
    `Une autre partie utilise le même fichier. Celle-ci est désormais sauvegardée dans ${path}`,
  saveFailed: (problem) => `La partie n'a pas pu être sauvegardée. ${problem}`,
};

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
