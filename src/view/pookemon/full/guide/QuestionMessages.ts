import type { Localised } from '../../../core/Language.js';
import { english } from './QuestionMessages.en.js';
import { french } from './QuestionMessages.fr.js';

/** What a jury asks about, in the order in which the site lists it. */
export const TOPICS = [
  'stateOrStrategy',
  'whoCallsWhom',
  'singleton',
  'newElement',
  'newPower',
  'noSubclass',
  'powerOrEffect',
  'cheating',
  'refusals',
  'diamonds',
  'chance',
  'weaknesses',
] as const;

export type QuestionMessages = Readonly<
  Record<(typeof TOPICS)[number], Readonly<{ question: string; answer: string }>>
>;

export const QUESTION_MESSAGES: Localised<QuestionMessages> = { fr: french, en: english };
