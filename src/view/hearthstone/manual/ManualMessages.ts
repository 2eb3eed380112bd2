import type { Variant } from '../../../model/hearthstone/Rules.js';
import type { Localised } from '../../core/Language.js';
import type { Glossary } from '../../core/play/Manual.js';
import { english } from './ManualMessages.en.js';
import { french } from './ManualMessages.fr.js';

type Strategy = 'expert' | 'random';
type Option = 'heroes' | 'turn-limit';
type Measure = 'turns' | 'health';

export interface ManualMessages {
  readonly welcome: string;
  readonly moves: Glossary;
  readonly about: Readonly<Record<Variant | Strategy | Option | Measure, string>>;
  readonly rulesTitle: string;

  /** Each rule under its heading. */
  readonly rules: Glossary;

  /** What each variant changes in them. */
  readonly departures: Readonly<Record<Exclude<Variant, 'assignment'>, string>>;
  readonly cardsTitle: string;
  readonly whereCardsAre: string;
  readonly common: string;
  readonly token: string;
}

export const MANUAL_MESSAGES: Localised<ManualMessages> = { fr: french, en: english };
