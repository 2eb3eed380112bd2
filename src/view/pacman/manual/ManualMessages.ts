import type { Localised } from '../../core/Language.js';
import type { Glossary } from '../../core/play/Manual.js';
import { english } from './ManualMessages.en.js';
import { french } from './ManualMessages.fr.js';

type Variant = 'cornering' | 'plain-turns';
type Option =
  'maze' | 'start-level' | 'spare-lives' | 'extra-life-score' | 'ghosts' | 'freeze-timetable' | 'frame-limit';

export interface ManualMessages {
  readonly rulesTitle: string;
  readonly aim: string;
  readonly rules: Glossary;
  readonly keys: Glossary;
  readonly about: Readonly<
    Record<Variant | Option | 'expert' | 'random' | 'score' | 'level' | 'frames', string>
  >;
}

export const MANUAL_MESSAGES: Localised<ManualMessages> = { fr: french, en: english };
