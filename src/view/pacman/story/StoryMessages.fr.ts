import { frenchCount } from '../../core/text/grammar.js';
import { GHOST_NAMES } from '../screen/palette.js';
import type { StoryMessages } from './StoryMessages.js';

export const french: StoryMessages = {
  events: {
    started: ({ level, spareLives }) => `Niveau ${level}, ${frenchCount(spareLives, 'vie')} en réserve.`,
    'eat-small-dot': () => null,
    'eat-big-dot': ({ value }) => `Super-gomme : +${value}`,
    'eat-ghost': ({ ghost, value }) => `${GHOST_NAMES[ghost]} mangé : +${value}`,
    'eat-bonus': ({ bonus, value }, bonuses) => `Bonus ${bonuses[bonus]} : +${value}`,
    'extra-life': () => 'Une vie de plus !',
    caught: ({ ghost }) => `Attrapé par ${GHOST_NAMES[ghost]}.`,
    'level-over': ({ level }) => `Niveau ${level} terminé !`,
    'time-up': () => 'Le temps est écoulé.',
  },
  ending: (score, level) => `Partie terminée : ${frenchCount(score, 'point')}, au niveau ${level}.`,
};
