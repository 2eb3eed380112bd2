import type { PatternProse } from '../../core/guide/GameGuide.js';
import type { Localised } from '../../core/Language.js';
import { english } from './PatternMessages.en.js';
import { french } from './PatternMessages.fr.js';

type Pattern =
  | 'Composite'
  | 'Factory'
  | 'Strategy'
  | 'Singleton'
  | 'State'
  | 'MVC'
  | 'Observer'
  | 'Memento'
  | 'DependencyInjection';

/** Why UNO uses each of its patterns. */
export type PatternMessages = Readonly<Record<Pattern, PatternProse>>;

export const PATTERN_MESSAGES: Localised<PatternMessages> = { fr: french, en: english };
