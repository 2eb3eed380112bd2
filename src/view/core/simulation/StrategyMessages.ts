import type { Localised } from '../Language.js';
import type { Sentences } from '../text/tell.js';
import type { Mistake } from './StrategyFault.js';
import { english } from './StrategyMessages.en.js';
import { french } from './StrategyMessages.fr.js';

/** What is said of a strategy file that fails. */
export interface StrategyMessages {
  readonly mistakes: Sentences<Mistake>;
  readonly howToReproduce: string;
  readonly howToResume: string;

  notLoaded(player: string, cause: string): string;
  failed(player: string, number: number, turn: number, seed: number): string;
}

export const STRATEGY_MESSAGES: Localised<StrategyMessages> = { fr: french, en: english };
