import type { Localised } from '../Language.js';
import { english } from './CommandMessages.en.js';
import { french } from './CommandMessages.fr.js';

export type MatchOption =
  'game' | 'seed' | 'rules' | 'players' | 'config' | 'scenario' | 'save' | 'explain' | 'sequence';

/** What the commands that start, resume and describe a game say of themselves. */
export interface CommandMessages {
  readonly summaries: Readonly<Record<'play' | 'resume' | 'replay' | 'rules', string>>;
  readonly options: Readonly<Record<MatchOption, string>>;
  readonly headings: Readonly<Record<'moves' | 'variants' | 'strategies' | 'settings' | 'scenarios', string>>;
}

export const COMMAND_MESSAGES: Localised<CommandMessages> = { fr: french, en: english };
