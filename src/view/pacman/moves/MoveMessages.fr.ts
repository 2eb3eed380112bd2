import type { MoveMessages } from './MoveMessages.js';

const WAYS = { up: 'monter', left: 'aller à gauche', down: 'descendre', right: 'aller à droite' } as const;

export const french: MoveMessages = {
  moves: {
    steer: ({ direction }) => WAYS[direction],
    start: () => 'commencer',
    'next-level': () => 'passer au niveau suivant',
    'new-life': () => 'prendre une vie en réserve',
  },
  reasons: {
    'only-move': "C'est le seul coup possible.",
    'at-random': 'Au hasard.',
    eat: 'Il y a de quoi manger par là.',
    hunt: 'Un fantôme bleu est à portée.',
    flee: "C'est le chemin le plus sûr.",
  },
};
