import type { Localised } from '../../view/core/Language.js';
import { english } from './GuideMessages.en.js';
import { french } from './GuideMessages.fr.js';
import { isKnownPattern, type KnownPattern } from './patternTable.js';
import type { UntrueTag } from './untrueTags.js';

export interface GuideMessages {
  /** What each pattern is for, in any program. */
  readonly intents: Readonly<Record<KnownPattern, string>>;
  readonly headings: Readonly<
    Record<'problem' | 'answer' | 'cost' | 'participants' | 'excerpt' | 'test' | 'diagram', string>
  >;

  patternsOf(game: string): string;
  howToRead(command: string): string;
  alsoIn(games: readonly string[]): string;
  untrue(tag: UntrueTag, place: string): string;
}

export const GUIDE_MESSAGES: Localised<GuideMessages> = { fr: french, en: english };

/** Empty for a pattern that the table does not know. */
export function intentOf(pattern: string, messages: GuideMessages): string {
  return isKnownPattern(pattern) ? messages.intents[pattern] : '';
}
