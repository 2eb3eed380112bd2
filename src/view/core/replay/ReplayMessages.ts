import type { Parting } from '../../../model/core/Replay.js';
import { translated } from '../Language.js';
import type { Glossary } from '../play/Manual.js';
import type { Sentences } from '../text/tell.js';

const french = {
  commands: 'Entrée : avancer · r : reculer · un numéro de coup · debut · fin · quitter',
  help: [
    ['Entrée', "Avance d'un coup. Après le dernier, quitte."],
    ['r', "Revient d'un coup."],
    ['un numéro', 'Saute à ce coup.'],
    ['debut, fin', 'Saute au début ou à la fin de la partie.'],
    ['quitter', 'Quitte la rediffusion.'],
  ] satisfies Glossary,
  /** What the help says of each page of the game's own. */
  showsPage: 'Affiche cette page du jeu.',
  unknownCommand: 'Commande inconnue. Tapez « aide » pour la liste.',
  unfinished: "La sauvegarde s'arrête ici. Pour continuer la partie : pookemon resume",
  partings: {
    'move-refused': ({ moveNumber, turn }) =>
      `Les coups ne mènent plus à la position sauvegardée : le coup ${moveNumber} (tour ${turn}) n'est plus jouable.`,
    'other-position': ({ place }) =>
      `Les coups ne mènent plus à la position sauvegardée : après le dernier, « ${place} » est différent.`,
  } satisfies Sentences<Parting>,
  progress: (movesPlayed: number, moveCount: number): string => `Coup ${movesPlayed} sur ${moveCount}`,
};

export type ReplayMessages = Readonly<typeof french>;

const english: ReplayMessages = {
  commands: "Enter: forward · b: back · a move's number · start · end · quit",
  help: [
    ['Enter', 'Goes one move forward. After the last, quits.'],
    ['b', 'Goes one move back.'],
    ['a number', 'Jumps to that move.'],
    ['start, end', 'Jumps to the start or the end of the game.'],
    ['quit', 'Leaves the replay.'],
  ],
  showsPage: 'Shows that page of the game.',
  unknownCommand: 'Unknown command. Type "help" for the list.',
  unfinished: 'The save stops here. To go on with the game: pookemon resume',
  partings: {
    'move-refused': ({ moveNumber, turn }) =>
      `The moves no longer lead to the saved position: move ${moveNumber} (turn ${turn}) cannot be played any more.`,
    'other-position': ({ place }) =>
      `The moves no longer lead to the saved position: after the last one, "${place}" is different.`,
  },
  progress: (movesPlayed, moveCount) => `Move ${movesPlayed} of ${moveCount}`,
};

export const REPLAY_MESSAGES = translated<ReplayMessages>({ fr: french, en: english });
