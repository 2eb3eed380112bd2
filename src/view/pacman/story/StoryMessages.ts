import type { BoardEvent } from '../../../model/pacman/BoardEvent.js';
import type { Localised } from '../../core/Language.js';
import type { Sentences } from '../../core/text/tell.js';
import type { ScreenMessages } from '../screen/ScreenMessages.js';
import { english } from './StoryMessages.en.js';
import { french } from './StoryMessages.fr.js';

export interface StoryMessages {
  readonly events: Sentences<BoardEvent, ScreenMessages['bonuses'], string | null>;

  ending(score: number, level: number): string;
}

export const STORY_MESSAGES: Localised<StoryMessages> = { fr: french, en: english };
