import { translated } from '../../../../../src/view/core/Language.js';
import { excerpt, printable } from '../../../../../src/view/core/text/printable.js';
import type { Sentences } from '../../../../../src/view/core/text/tell.js';
import type { Mistake } from './StrategyFault.js';

/** What is said of a strategy file that fails, and of a game that does not end. */
const french = {
  mistakes: {
    threw: ({ error, place }) =>
      `Elle a levé une erreur${place === null ? '' : ` en ${printable(place)}`} : ${excerpt(error, 300)}`,
    'no-decision': ({ returned }) =>
      `Elle doit renvoyer { move, reason }, et a renvoyé : ${excerpt(returned, 200)}`,
    'illegal-move': ({ move }) => `Elle a choisi un coup qui n'est pas permis : ${excerpt(move, 200)}`,
    'too-slow': ({ seconds }) =>
      `Elle n'avait pas répondu après ${seconds.toLocaleString('fr')} s. Y a-t-il une boucle sans fin ?`,
    exited: ({ call }) => `Elle a voulu quitter le programme, par ${excerpt(call)}.`,
    'stopped-thread': ({ cause }) => `Elle a arrêté le programme : ${excerpt(cause, 200)}`,
    'no-strategy': () => "Le fichier doit exporter une classe ou un objet doté d'une méthode decide.",
    'several-strategies': ({ names }) =>
      `Le fichier exporte plusieurs stratégies (${excerpt(names.join(', '), 200)}) : désignez-en une par export default.`,
    asynchronous: () => 'Sa méthode decide doit répondre aussitôt : retirez async.',
  } satisfies Sentences<Mistake>,
  viewOnlyReads:
    'La vue se lit et ne se modifie pas. Pour essayer un coup, jouez-le sur la copie que donne view.imagine(random).',
  howToReproduce: 'Pour revoir cette partie :',
  howToResume: 'La partie est sauvegardée. Pour la reprendre :',
  emptyFolder: 'ce dossier ne contient aucun fichier .js ou .ts.',
  endless: (seed: number, moves: number): string =>
    `La partie de graine ${seed} n'était pas finie après ${moves.toLocaleString('fr')} coups. Ses joueurs tournent-ils en rond ?`,
  notLoaded: (player: string, cause: string): string =>
    `La stratégie ${printable(player)} ne peut pas être chargée.\n${cause}`,
  failed: (player: string, number: number, turn: number, seed: number): string =>
    `La stratégie ${printable(player)} (joueur ${number}) a échoué au tour ${turn} de la partie de graine ${seed}.`,
};

export type StrategyMessages = Readonly<typeof french>;

const english: StrategyMessages = {
  mistakes: {
    threw: ({ error, place }) =>
      `It threw an error${place === null ? '' : ` at ${printable(place)}`}: ${excerpt(error, 300)}`,
    'no-decision': ({ returned }) =>
      `It must return { move, reason }, and returned: ${excerpt(returned, 200)}`,
    'illegal-move': ({ move }) => `It chose a move that is not among the legal ones: ${excerpt(move, 200)}`,
    'too-slow': ({ seconds }) => `It had not answered after ${seconds} s. Is there an endless loop?`,
    exited: ({ call }) => `It tried to end the program, with ${excerpt(call)}.`,
    'stopped-thread': ({ cause }) => `It stopped the program: ${excerpt(cause, 200)}`,
    'no-strategy': () => 'The file must export a class or an object with a method decide.',
    'several-strategies': ({ names }) =>
      `The file exports several strategies (${excerpt(names.join(', '), 200)}): choose one with export default.`,
    asynchronous: () => 'Its method decide must answer at once: remove async.',
  },
  viewOnlyReads:
    'A view can be read, and not changed. To try a move, play it on the copy that view.imagine(random) gives.',
  howToReproduce: 'To see that game:',
  howToResume: 'The game is saved. To go on with it:',
  emptyFolder: 'this folder holds no .js or .ts file.',
  endless: (seed, moves) =>
    `The game of seed ${seed} had not ended after ${moves.toLocaleString('en')} moves. Do its players go round in a circle?`,
  notLoaded: (player, cause) => `The strategy ${printable(player)} cannot be loaded.\n${cause}`,
  failed: (player, number, turn, seed) =>
    `The strategy ${printable(player)} (player ${number}) failed in turn ${turn} of the game of seed ${seed}.`,
};

export const STRATEGY_MESSAGES = translated<StrategyMessages>({ fr: french, en: english });
