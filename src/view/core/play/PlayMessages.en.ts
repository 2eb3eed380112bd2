import type { PlayMessages } from './PlayMessages.js';

export const english: PlayMessages = {
  you: 'You',
  computer: 'The computer',
  draw: "It's a draw.",
  howToResume: 'Game saved. To go on with it: pookemon resume',
  howToReplay: 'To watch the game again: pookemon replay',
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
