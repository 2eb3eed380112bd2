import type { Localised } from '../../../core/Language.js';
import type { Glossary } from '../../../core/play/Manual.js';
import { english } from './ManualMessages.en.js';
import { french } from './ManualMessages.fr.js';

type Variant = 'phase1' | 'phase2';
type Strategy = 'classic' | 'random' | 'expert';
type Option = 'deck-size' | 'powers';
type Measure = 'turns' | 'attacks' | 'survivors';

export interface ManualMessages {
  readonly welcome: string;

  /** What the opening line adds, without powers and with them. */
  readonly invitations: Readonly<Record<Variant, string>>;
  readonly moves: Glossary;
  readonly about: Readonly<Record<Variant | Strategy | Option | Measure, string>>;
  readonly rulesTitle: string;

  /** Each rule under its heading. */
  readonly rules: Glossary;
}

export const MANUAL_MESSAGES: Localised<ManualMessages> = { fr: french, en: english };
