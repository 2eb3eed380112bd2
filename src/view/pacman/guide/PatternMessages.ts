import type { PatternProse } from '../../core/guide/GameGuide.js';
import type { Localised } from '../../core/Language.js';
import { english } from './PatternMessages.en.js';
import { french } from './PatternMessages.fr.js';

/** Why Pac-Man uses each of its patterns. */
export interface PatternMessages {
  readonly State: PatternProse;
  readonly TemplateMethod: PatternProse;
  readonly Observer: PatternProse;
  readonly Strategy: PatternProse;
  readonly Memento: PatternProse;
  readonly MVC: PatternProse;
  readonly DependencyInjection: PatternProse;
}

export const PATTERN_MESSAGES: Localised<PatternMessages> = { fr: french, en: english };
