import type { PlayMessages } from './PlayMessages.js';

export const french: PlayMessages = {
  you: 'Vous',
  computer: "L'ordinateur",
  draw: 'Match nul.',
  howToResume: 'Partie sauvegardée. Pour la reprendre : pookemon resume',
  howToReplay: 'Pour revoir la partie : pookemon replay',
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
