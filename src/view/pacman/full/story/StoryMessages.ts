import type { PacManEvent } from '../../../../model/pacman/full/PacManEvent.js';
import { translated } from '../../../core/Language.js';
import { englishCount, frenchCount } from '../../../core/text/grammar.js';
import type { Sentences } from '../../../core/text/tell.js';
import { GHOST_NAMES } from '../screen/palette.js';
import type { ScreenMessages } from '../screen/ScreenMessages.js';

export interface StoryMessages {
  readonly events: Sentences<PacManEvent, ScreenMessages['bonuses'], string | null>;

  ending(score: number, level: number): string;
}

const french: StoryMessages = {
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

const english: StoryMessages = {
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

export const STORY_MESSAGES = translated<StoryMessages>({ fr: french, en: english });
