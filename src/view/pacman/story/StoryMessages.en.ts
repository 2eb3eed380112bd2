import { englishCount } from '../../core/text/grammar.js';
import { GHOST_NAMES } from '../screen/palette.js';
import type { StoryMessages } from './StoryMessages.js';

export const english: StoryMessages = {
  events: {
    started: ({ level, spareLives }) =>
      `Level ${level}, ${englishCount(spareLives, 'spare life', 'spare lives')}.`,
    'eat-small-dot': () => null,
    'eat-big-dot': ({ value }) => `Energizer: +${value}`,
    'eat-ghost': ({ ghost, value }) => `${GHOST_NAMES[ghost]} eaten: +${value}`,
    'eat-bonus': ({ bonus, value }, bonuses) => `Bonus ${bonuses[bonus]}: +${value}`,
    'extra-life': () => 'An extra life!',
    caught: ({ ghost }) => `Caught by ${GHOST_NAMES[ghost]}.`,
    'level-over': ({ level }) => `Level ${level} cleared!`,
    'time-up': () => 'Time is up.',
  },
  ending: (score, level) => `Game over: ${englishCount(score, 'point')}, on level ${level}.`,
};
