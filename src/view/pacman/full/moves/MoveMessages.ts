import type { Move } from '../../../../model/pacman/full/Move.js';
import type { Reason } from '../../../../model/pacman/full/Reason.js';
import { translated } from '../../../core/Language.js';
import type { Sentences } from '../../../core/text/tell.js';

/** A move, and why a strategy makes it. */
export interface MoveMessages {
  readonly moves: Sentences<Move>;
  readonly reasons: Readonly<Record<Reason['kind'], string>>;
}

const WAYS = { up: 'monter', left: 'aller à gauche', down: 'descendre', right: 'aller à droite' } as const;

const french: MoveMessages = {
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

const english: MoveMessages = {
  moves: {
    steer: ({ direction }) => `go ${direction}`,
    start: () => 'start',
    'next-level': () => 'go on to the next level',
    'new-life': () => 'take a spare life',
  },
  reasons: {
    'only-move': 'It is the only move.',
    'at-random': 'At random.',
    eat: 'There is food that way.',
    hunt: 'A blue ghost is within reach.',
    flee: 'It is the safest way.',
  },
};

export const MOVE_MESSAGES = translated<MoveMessages>({ fr: french, en: english });
