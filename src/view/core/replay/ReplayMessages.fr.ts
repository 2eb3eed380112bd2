import type { ReplayMessages } from './ReplayMessages.js';

export const french: ReplayMessages = {
  commands: 'Entrée : avancer · r : reculer · un numéro de coup · debut · fin · quitter',
  unknownCommand: 'Commande inconnue.',
  unfinished: "La sauvegarde s'arrête ici. Pour continuer la partie : pookemon resume",
  partings: {
    'move-refused': ({ moveNumber, turn }) =>
      `Les coups ne mènent plus à la position sauvegardée : le coup ${moveNumber} (tour ${turn}) n'est plus jouable.`,
    'other-position': ({ place }) =>
      `Les coups ne mènent plus à la position sauvegardée : après le dernier, « ${place} » est différent.`,
  },
  progress: (movesPlayed, moveCount) => `Coup ${movesPlayed} sur ${moveCount}`,
};
