import type { Localised } from '../Language.js';
import { english } from './ExplainMessages.en.js';
import { french } from './ExplainMessages.fr.js';

export interface ExplainMessages {
  readonly noTurnPlayed: string;
  readonly notASequence: string;

  creation(factory: string, product: string): string;
  notification(subject: string, event: string, observers: readonly string[]): string;
  decision(strategy: string, move: string, reason: string): string;
  sequenceTitle(game: string, turn: number): string;
  sequenceWritten(turn: number, path: string): string;
}

export const EXPLAIN_MESSAGES: Localised<ExplainMessages> = { fr: french, en: english };
