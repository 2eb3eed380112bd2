import type { Localised } from '../../../view/core/Language.js';
import { english } from './PatternsMessages.en.js';
import { french } from './PatternsMessages.fr.js';

export interface PatternsMessages {
  readonly summary: string;
  readonly game: string;

  unknown(typed: string, nearest: string | null, valid: readonly string[]): string;
  inOtherGames(typed: string, game: string, others: readonly string[]): string;
}

export const PATTERNS_MESSAGES: Localised<PatternsMessages> = { fr: french, en: english };
