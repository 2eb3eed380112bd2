import { isPowerName, type PowerName } from '../../../../model/pookemon/full/powers/catalogue.js';
import type { EffectName } from '../../../../model/pookemon/full/powers/effectCatalogue.js';
import type { Language, Localised } from '../../../core/Language.js';
import { english } from './PowerMessages.en.js';
import { french } from './PowerMessages.fr.js';

export type PowerWords = Readonly<{
  name: string;

  /** For the cards, if the name has more than 12 characters. */
  label?: string;
  rule: string;

  /** A few words for the news, unless the events that follow say it all. */
  outcome?: string;
}>;

/** The words of each power and of each effect. Leaving one out is a compile error. */
export interface PowerMessages {
  readonly powers: Readonly<Record<PowerName, PowerWords>>;
  readonly effects: Readonly<Record<EffectName, string>>;
}

export const POWER_MESSAGES: Localised<PowerMessages> = { fr: french, en: english };

export function wordsOf(power: string, language: Language): PowerWords {
  if (!isPowerName(power)) throw new RangeError(`No power is named "${power}"`);
  return POWER_MESSAGES[language].powers[power];
}
