import { LANGUAGE } from '../../../view/core/Language.js';
import { PLAY_MESSAGES } from '../../../view/core/play/PlayMessages.js';
import type { SaveReport } from '../../../view/core/play/SaveReport.js';
import { describeFault } from '../../../view/core/simulation/describeFault.js';
import { STRATEGY_MESSAGES } from '../../../view/core/simulation/StrategyMessages.js';
import { UserError } from '../cli/UserError.js';
import type { LoadedGame } from '../games/LoadedGame.js';
import { reopening } from '../games/reopening.js';
import { StrategyError } from './StrategyError.js';

type MatchInPlay = Readonly<{
  game: LoadedGame;
  players: readonly string[];
  seed: number;
  lastSave: () => SaveReport | null;
}>;

/** Waits for a game in play. If a student's strategy fails, the user is told so, and sees no stack trace. */
export async function reportingFaults(playing: Promise<void>, match: MatchInPlay): Promise<void> {
  try {
    await playing;
  } catch (error) {
    if (!(error instanceof StrategyError)) throw error;
    const messages = STRATEGY_MESSAGES[match.game.get(LANGUAGE)];
    const fault = describeFault(error.fault, match.players, match.seed, messages);
    throw new UserError([...fault, ...aboutTheSave(match)].join('\n'));
  }
}

function aboutTheSave({ game, players, lastSave }: MatchInPlay): string[] {
  const save = lastSave();
  if (save === null) return [];
  const language = game.get(LANGUAGE);
  if (save.kind === 'failed') return [PLAY_MESSAGES[language].saveFailed(save.problem)];
  return [STRATEGY_MESSAGES[language].howToResume, `  pookemon resume ${reopening(game, players).resume}`];
}
