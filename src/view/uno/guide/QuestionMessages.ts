import type { JuryQuestion } from '../../core/guide/GameGuide.js';
import type { Localised } from '../../core/Language.js';
import { english } from './QuestionMessages.en.js';
import { french } from './QuestionMessages.fr.js';

/** What a jury asks about, in the order in which the site lists it. */
export const TOPICS = [
  'newCard',
  'trueSingleton',
  'takenBack',
  'outOfTurn',
  'noComputerClass',
  'cheating',
] as const;

export type QuestionMessages = Readonly<Record<(typeof TOPICS)[number], JuryQuestion['fr']>>;

export const QUESTION_MESSAGES: Localised<QuestionMessages> = { fr: french, en: english };
