import type { UndoOutcome } from '../../../model/core/RecordedMatch.js';
import type { Localised } from '../Language.js';
import type { Glossary } from '../play/Manual.js';
import type { Sentences } from '../text/tell.js';
import type { Misreading } from './Misreading.js';
import { english } from './PromptMessages.en.js';
import { french } from './PromptMessages.fr.js';

/** What is said at the prompt of any turn-based game. */
export interface PromptMessages {
  readonly commandsReminder: string;
  readonly helpTitle: string;
  readonly commands: Glossary;
  readonly howToName: string;
  readonly pressEnter: string;
  readonly misreadings: Sentences<Misreading>;
  readonly undo: Readonly<Record<UndoOutcome, string>>;

  suggestion(move: string): string;
  advice(move: string, reason: string): string;
  copyKept(path: string): string;
  handOver(name: string): string;
}

export const PROMPT_MESSAGES: Localised<PromptMessages> = { fr: french, en: english };
