import type { PatternProse } from '../../core/guide/GameGuide.js';
import type { Localised } from '../../core/Language.js';
import { english } from './PatternMessages.en.js';
import { french } from './PatternMessages.fr.js';

/** Why Plants vs Zombies uses each of its patterns. */
export interface PatternMessages {
  readonly GameLoop: PatternProse;
  readonly UpdateMethod: PatternProse;
  readonly TypeObject: PatternProse;
  readonly Flyweight: PatternProse;
  readonly Singleton: PatternProse;
  readonly State: PatternProse;
  readonly MVC: PatternProse;
  readonly Observer: PatternProse;
  readonly Strategy: PatternProse;
  readonly Memento: PatternProse;
  readonly DependencyInjection: PatternProse;
}

export const PATTERN_MESSAGES: Localised<PatternMessages> = { fr: french, en: english };
