import type { Language } from '../../../view/core/Language.js';
import { describeFault } from '../../../view/core/simulation/describeFault.js';
import { STRATEGY_MESSAGES } from '../../../view/core/simulation/StrategyMessages.js';
import { UserError } from '../cli/UserError.js';
import { StrategyError } from './StrategyError.js';

/** Waits for a game in play. If a student's strategy fails, the user is told so, and sees no stack trace. */
export async function reportingFaults(
  playing: Promise<void>,
  players: readonly string[],
  seed: number,
  language: Language,
): Promise<void> {
  try {
    await playing;
  } catch (error) {
    if (!(error instanceof StrategyError)) throw error;
    const messages = STRATEGY_MESSAGES[language];
    throw new UserError(
      [...describeFault(error.fault, players, seed, messages), messages.howToResume].join('\n'),
    );
  }
}
