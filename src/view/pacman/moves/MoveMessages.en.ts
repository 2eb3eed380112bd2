import type { MoveMessages } from './MoveMessages.js';

export const english: MoveMessages = {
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
