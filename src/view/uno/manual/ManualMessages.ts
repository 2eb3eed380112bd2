import type { Tactic } from '../../../model/uno/Reason.js';
import type { Variant } from '../../../model/uno/rules/Variant.js';
import type { Localised } from '../../core/Language.js';
import type { Glossary } from '../../core/play/Manual.js';
import { english } from './ManualMessages.en.js';
import { french } from './ManualMessages.fr.js';

type Strategy = Tactic | 'adaptive' | 'expert' | 'random';
type Option = 'target-score' | 'strict-uno';
type Measure = 'rounds' | 'turns' | 'points';

export interface ManualMessages {
  readonly welcome: string;
  readonly moves: Glossary;
  readonly about: Readonly<Record<Variant | Strategy | Option | Measure, string>>;
  readonly rulesTitle: string;
  readonly variantsTitle: string;

  /** Each rule under its heading, which `aide` also takes as a topic. */
  readonly rules: Glossary;
}

export const MANUAL_MESSAGES: Localised<ManualMessages> = { fr: french, en: english };
