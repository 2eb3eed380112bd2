import type { ServiceIdentifier } from 'inversify';

export type PromptCommand = 'help' | 'rules' | 'advice' | 'undo' | 'save' | 'auto' | 'quit';
export type ReplayCommand = 'forward' | 'back' | 'start' | 'end' | 'quit';

/** The words for each command, without accents. Those of every language work, whatever the screen's language. */
export interface Vocabulary {
  readonly prompt: Readonly<Record<PromptCommand, readonly string[]>>;
  readonly replay: Readonly<Record<ReplayCommand, readonly string[]>>;
}

export const VOCABULARY: ServiceIdentifier<Vocabulary> = Symbol.for('Vocabulary');
