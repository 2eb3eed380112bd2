import type { Localised } from '../Language.js';
import type { Sentences } from '../text/tell.js';
import type { Mistake } from './StrategyFault.js';
import { english } from './StrategyMessages.en.js';
import { french } from './StrategyMessages.fr.js';

/** What is said of a strategy file that fails, and of a game that does not end. */
export interface StrategyMessages {
  readonly mistakes: Sentences<Mistake>;
  readonly viewOnlyReads: string;
  readonly howToReproduce: string;
  readonly howToResume: string;

  endless(seed: number, moves: number): string;
  notLoaded(player: string, cause: string): string;
  failed(player: string, number: number, turn: number, seed: number): string;
}

export const STRATEGY_MESSAGES: Localised<StrategyMessages> = { fr: french, en: english };
