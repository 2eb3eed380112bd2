import { translated } from '../Language.js';
import type { Glossary } from '../play/Manual.js';
import { listed } from '../text/grammar.js';
import { excerpt } from '../text/printable.js';
import type { Sentences } from '../text/tell.js';
import type { Misreading } from './Misreading.js';

/** What is said at the prompt of any turn-based game. */
const french = {
  commandsReminder: 'auto · annuler · conseil · sauver NOM · aide · regles · quitter',
  helpTitle: 'Ce que vous pouvez taper',
  commands: [
    ['Entrée', 'Joue le coup suggéré entre crochets.'],
    ['auto', "Joue les coups suggérés jusqu'à la fin du tour."],
    ['conseil', 'Indique le coup de la meilleure stratégie, et pourquoi.'],
    ['annuler', "Reprend votre dernière ligne, et les réponses de l'ordinateur."],
    ['sauver NOM', 'Garde une copie, à rouvrir avec pookemon resume NOM.'],
    ['aide, regles', 'Affiche cette page, ou les règles du jeu.'],
    ['quitter', 'Sauvegarde et quitte. Pour reprendre : pookemon resume.'],
  ] satisfies Glossary,
  howToName:
    "Pour choisir, tapez un numéro, un nom ou le début d'un nom. Majuscules et accents n'ont pas d'importance.",
  pressEnter: 'Appuyez sur Entrée pour continuer. ',
  misreadings: {
    'unknown-word': ({ word, choices }) =>
      `« ${excerpt(word)} » ne désigne rien ici. Tapez ${listed([...choices, 'aide'], 'ou')}.`,
    'ambiguous-word': ({ word, choices }) =>
      `« ${excerpt(word)} » peut désigner ${listed(choices, 'ou')}. Précisez.`,
    'no-such-number': ({ word, count }) =>
      `Il n'y a pas de numéro ${excerpt(word)}${count > 1 ? ` : choisissez de 1 à ${count}` : ''}.`,
    'none-in-hand': ({ word }) => `Vous n'avez pas de ${excerpt(word)}.`,
    'extra-word': ({ word }) => `« ${excerpt(word)} » est de trop. Rien n'a été joué.`,
    'line-too-long': ({ limit }) => `Ligne trop longue : ${limit} caractères au plus.`,
    'name-needed': () => 'Donnez un nom à la copie, par exemple : sauver demo',
    'target-needed': () => 'Ajoutez une cible sur la même ligne.',
  } satisfies Sentences<Misreading>,
  undo: {
    undone: 'Votre dernier coup est annulé.',
    'nothing-to-undo': "Il n'y a aucun coup à annuler.",
    'stops-at-resumed-position':
      'Impossible de remonter avant la reprise : les coups de cette sauvegarde ne mènent plus à sa position.',
    'stays-in-turn': "Entre humains, on n'annule que ses propres coups du tour en cours.",
    'secret-seen': "Entre humains, on n'annule pas un coup qui a montré une carte cachée.",
  },
  suggestion: (move: string): string => `[Entrée : ${move}]`,
  advice: (move: string, reason: string): string => `Conseil : ${move}. ${reason}`,
  copyKept: (path: string): string => `Copie gardée dans ${path}`,
  handOver: (name: string): string => `Passez le clavier à ${name}.`,
};

export type PromptMessages = Readonly<typeof french>;

const english: PromptMessages = {
  commandsReminder: 'auto · undo · hint · save NAME · help · rules · quit',
  helpTitle: 'What you can type',
  commands: [
    ['Enter', 'Plays the move suggested in brackets.'],
    ['auto', 'Plays the suggested moves to the end of the turn.'],
    ['hint', "Gives the best strategy's move, and its reason."],
    ['undo', "Takes back your last line, and the computer's replies."],
    ['save NAME', 'Keeps a copy of the game, which pookemon resume NAME opens.'],
    ['help, rules', 'Shows this page, or the rules of the game.'],
    ['quit', 'Saves and leaves. To go on later: pookemon resume.'],
  ],
  howToName: 'To choose, type a number, a name or the start of a name. Case and accents do not matter.',
  pressEnter: 'Press Enter to go on. ',
  misreadings: {
    'unknown-word': ({ word, choices }) =>
      `"${excerpt(word)}" names nothing here. Type ${listed([...choices, 'help'], 'or')}.`,
    'ambiguous-word': ({ word, choices }) =>
      `"${excerpt(word)}" could be ${listed(choices, 'or')}. Type more of it.`,
    'no-such-number': ({ word, count }) =>
      `There is no number ${excerpt(word)}${count > 1 ? `: choose from 1 to ${count}` : ''}.`,
    'none-in-hand': ({ word }) => `You have no ${excerpt(word)}.`,
    'extra-word': ({ word }) => `"${excerpt(word)}" is one word too many. Nothing was played.`,
    'line-too-long': ({ limit }) => `That line is too long: ${limit} characters at most.`,
    'name-needed': () => 'Give the copy a name, for example: save demo',
    'target-needed': () => 'Add a target on the same line.',
  },
  undo: {
    undone: 'Your last move is taken back.',
    'nothing-to-undo': 'There is no move to take back.',
    'stops-at-resumed-position':
      'Undo stops where the game was resumed: the moves of this save no longer lead to its position.',
    'stays-in-turn': 'Between humans, you can only take back your own moves of the current turn.',
    'secret-seen': 'Between humans, a move that has shown a hidden card cannot be taken back.',
  },
  suggestion: (move) => `[Enter: ${move}]`,
  advice: (move, reason) => `Hint: ${move}. ${reason}`,
  copyKept: (path) => `Copy kept in ${path}`,
  handOver: (name) => `Pass the keyboard to ${name}.`,
};

export const PROMPT_MESSAGES = translated<PromptMessages>({ fr: french, en: english });
