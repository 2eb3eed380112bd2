import type { PatternProse } from '../../core/guide/GameGuide.js';
import type { Localised } from '../../core/Language.js';
import { english } from './GuideMessages.en.js';
import { french } from './GuideMessages.fr.js';

// prettier-ignore
export type PatternName =
  | 'GameLoop' | 'UpdateMethod' | 'TypeObject' | 'Flyweight' | 'Singleton' | 'State'
  | 'MVC' | 'Observer' | 'Strategy' | 'Memento' | 'DependencyInjection';

export const TOPICS = ['newPlant', 'camera', 'biting', 'speed', 'saves'] as const;

export interface GuideMessages {
  readonly patterns: Readonly<Record<PatternName, PatternProse>>;
  readonly questions: Readonly<
    Record<(typeof TOPICS)[number], Readonly<{ question: string; answer: string }>>
  >;
}

export const GUIDE_MESSAGES: Localised<GuideMessages> = { fr: french, en: english };
