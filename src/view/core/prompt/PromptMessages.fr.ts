import { listed } from '../text/grammar.js';
import { excerpt } from '../text/printable.js';
import type { PromptMessages } from './PromptMessages.js';

export const french: PromptMessages = {
  commandsReminder: 'auto · annuler · conseil · sauver NOM · aide · regles · quitter',
  helpTitle: 'Ce que vous pouvez taper',
  commands: [
    ['Entrée', 'Joue le coup suggéré entre crochets.'],
    ['auto', "Joue les coups suggérés jusqu'à la fin du tour."],
    ['conseil', 'Indique le coup de la meilleure stratégie, et pourquoi.'],
    ['annuler', "Reprend votre dernier coup, et les réponses de l'ordinateur."],
    ['sauver NOM', 'Garde une copie, à rouvrir avec pookemon resume NOM.'],
    ['aide, regles', 'Affiche cette page, ou les règles du jeu.'],
    ['quitter', 'Sauvegarde et quitte. Pour reprendre : pookemon resume.'],
  ],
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
    'extra-word': ({ word }) => `« ${excerpt(word)} » est de trop. Rien n'a été joué.`,
    'line-too-long': ({ limit }) => `Ligne trop longue : ${limit} caractères au plus.`,
    'name-needed': () => 'Donnez un nom à la copie, par exemple : sauver demo',
  },
  undo: {
    undone: 'Votre dernier coup est annulé.',
    'nothing-to-undo': "Il n'y a aucun coup à annuler.",
    'stops-at-resumed-position':
      'Impossible de remonter avant la reprise : les coups de cette sauvegarde ne mènent plus à sa position.',
    'stays-in-turn': "Entre humains, on n'annule que ses propres coups du tour en cours.",
  },
  suggestion: (move) => `[Entrée : ${move}]`,
  advice: (move, reason) => `Conseil : ${move}. ${reason}`,
  copyKept: (path) => `Copie gardée dans ${path}`,
  handOver: (name) => `Passez le clavier à ${name}.`,
};
