import type { ReplayMessages } from './ReplayMessages.js';

export const french: ReplayMessages = {
  commands: 'Entrée : avancer · r : reculer · un numéro de coup · debut · fin · quitter',
  help: [
    ['Entrée', "Avance d'un coup. Après le dernier, quitte."],
    ['r', "Revient d'un coup."],
    ['un numéro', 'Saute à ce coup.'],
    ['debut, fin', 'Saute au début ou à la fin de la partie.'],
    ['quitter', 'Quitte la rediffusion.'],
  ],
  showsPage: 'Affiche cette page du jeu.',
  unknownCommand: 'Commande inconnue. Tapez « aide » pour la liste.',
  unfinished: "La sauvegarde s'arrête ici. Pour continuer la partie : pookemon resume",
  partings: {
    'move-refused': ({ moveNumber, turn }) =>
      `Les coups ne mènent plus à la position sauvegardée : le coup ${moveNumber} (tour ${turn}) n'est plus jouable.`,
    'other-position': ({ place }) =>
      `Les coups ne mènent plus à la position sauvegardée : après le dernier, « ${place} » est différent.`,
  },
  progress: (movesPlayed, moveCount) => `Coup ${movesPlayed} sur ${moveCount}`,
};
