import type { Option } from '../../../view/core/cli/Syntax.js';
import { LANGUAGE, type Language } from '../../../view/core/Language.js';
import { REAL_TIME_MESSAGES } from '../../../view/core/realtime/RealTimeMessages.js';
import type { Call } from '../cli/Call.js';
import { wrongCall } from '../cli/UserError.js';
import type { LoadedGame } from '../games/LoadedGame.js';
import { isPath } from '../scripts/isPath.js';

const VIEWS = ['page', 'terminal'] as const;

export function viewOptions(language: Language): Option[] {
  const about = REAL_TIME_MESSAGES[language].options;
  return [
    { name: 'view', value: VIEWS.join('|'), about: about.view },
    { name: 'port', value: 'N', about: about.port },
    { name: 'no-open', value: null, about: about['no-open'] },
  ];
}

export function chosenView(call: Call): (typeof VIEWS)[number] | undefined {
  const typed = call.text('view');
  return typed === undefined ? undefined : call.oneOf('value', typed, VIEWS);
}

/** What a command needs in order to seat these players: a page loads no strategy file. */
export function viewWords(game: Pick<LoadedGame, 'isRealTime'>, players: readonly string[]): string[] {
  return game.isRealTime && players.some(isPath) ? ['--view', 'terminal'] : [];
}

/** The first option of a call that only makes sense with a page. */
export function pageOption(call: Call): string | undefined {
  return chosenView(call) === 'page' ? 'view page' : ['port', 'no-open'].find((option) => call.has(option));
}

/** Also refuses the options of a page for a turn-based game, which has none. */
export function isRealTime(game: LoadedGame, call: Call): boolean {
  if (game.isRealTime) return true;
  const option = pageOption(call);
  if (option === undefined) return false;
  throw wrongCall(REAL_TIME_MESSAGES[game.get(LANGUAGE)].turnBasedHasNoPage(option, game.launcher.name));
}
