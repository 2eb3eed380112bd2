import type { PatternProse } from '../../../core/guide/GameGuide.js';
import type { Localised } from '../../../core/Language.js';
import { english } from './PatternMessages.en.js';
import { french } from './PatternMessages.fr.js';

/** Why POOkemon uses each of its patterns. */
export interface PatternMessages {
  readonly MVC: PatternProse;
  readonly State: PatternProse;
  readonly Observer: PatternProse;
  readonly Factory: PatternProse;
  readonly Strategy: PatternProse;
  readonly Decorator: PatternProse;
  readonly Memento: PatternProse;
  readonly DependencyInjection: PatternProse;
}

export const PATTERN_MESSAGES: Localised<PatternMessages> = { fr: french, en: english };
