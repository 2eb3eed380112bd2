import type { PatternProse } from '../../core/guide/GameGuide.js';
import type { Localised } from '../../core/Language.js';
import { english } from './PatternMessages.en.js';
import { french } from './PatternMessages.fr.js';

/** Why UNO uses each of its patterns. */
export interface PatternMessages {
  readonly Composite: PatternProse;
  readonly Factory: PatternProse;
  readonly Strategy: PatternProse;
  readonly Singleton: PatternProse;
  readonly State: PatternProse;
  readonly MVC: PatternProse;
  readonly Observer: PatternProse;
  readonly Memento: PatternProse;
  readonly DependencyInjection: PatternProse;
}

export const PATTERN_MESSAGES: Localised<PatternMessages> = { fr: french, en: english };
