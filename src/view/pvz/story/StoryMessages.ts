import type { PlantFate, PvzEvent, ZombieFate } from '../../../model/pvz/PvzEvent.js';
import type { Localised } from '../../core/Language.js';
import type { Sentences } from '../../core/text/tell.js';
import { english } from './StoryMessages.en.js';
import { french } from './StoryMessages.fr.js';

/** The event log. Rows and columns are told from 1. What is too small or too frequent gets no line. */
export interface StoryMessages {
  readonly events: Sentences<PvzEvent, undefined, string | null>;
  readonly plantFates: Readonly<Record<PlantFate, string>>;
  readonly zombieFates: Readonly<Record<ZombieFate, string>>;

  summary(waves: number, kills: number, mowers: number): string;
}

export const STORY_MESSAGES: Localised<StoryMessages> = { fr: french, en: english };
