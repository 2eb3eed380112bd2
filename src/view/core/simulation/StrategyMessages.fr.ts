import { excerpt, printable } from '../text/printable.js';
import type { StrategyMessages } from './StrategyMessages.js';

export const french: StrategyMessages = {
  mistakes: {
    threw: ({ error, place }) =>
      `Elle a levé une erreur${place === null ? '' : ` en ${printable(place)}`} : ${excerpt(error, 300)}`,
    'no-decision': ({ returned }) =>
      `Elle doit renvoyer { move, reason }, et a renvoyé : ${excerpt(returned, 200)}`,
    'illegal-move': ({ move }) => `Elle a choisi un coup qui n'est pas permis : ${excerpt(move, 200)}`,
    'too-slow': ({ seconds }) =>
      `Elle n'avait pas répondu après ${seconds.toLocaleString('fr')} s. Y a-t-il une boucle sans fin ?`,
    'stopped-thread': ({ cause }) => `Elle a arrêté le programme : ${excerpt(cause, 200)}`,
    'no-strategy': () => "Le fichier doit exporter une classe ou un objet doté d'une méthode decide.",
    'several-strategies': ({ names }) =>
      `Le fichier exporte plusieurs stratégies (${excerpt(names.join(', '), 200)}) : désignez-en une par export default.`,
    asynchronous: () => 'Sa méthode decide doit répondre aussitôt : retirez async.',
  },
  viewOnlyReads:
    'La vue se lit et ne se modifie pas. Pour essayer un coup, jouez-le sur la copie que donne view.imagine(random).',
  howToReproduce: 'Pour revoir cette partie :',
  howToResume: 'La partie est sauvegardée. Pour la reprendre :',
  endless: (seed, moves) =>
    `La partie de graine ${seed} n'était pas finie après ${moves.toLocaleString('fr')} coups. Ses joueurs tournent-ils en rond ?`,
  notLoaded: (player, cause) => `La stratégie ${printable(player)} ne peut pas être chargée.\n${cause}`,
  failed: (player, number, turn, seed) =>
    `La stratégie ${printable(player)} (joueur ${number}) a échoué au tour ${turn} de la partie de graine ${seed}.`,
};
