import type { GameLauncher } from '../../../../src/app/core/GameLauncher.js';
import type { Call } from '../../cli/Call.js';
import { isPath } from '../../cli/isPath.js';

export const VIEWS = ['page', 'terminal'] as const;

export function chosenView(call: Call): (typeof VIEWS)[number] | undefined {
  const typed = call.text('view');
  return typed === undefined ? undefined : call.oneOf('value', typed, VIEWS);
}

/** What a command needs in order to seat these players: a page loads no strategy file. */
export function viewWords({ isRealTime }: GameLauncher, players: readonly string[]): string[] {
  return isRealTime && players.some(isPath) ? ['--view', 'terminal'] : [];
}

/** The first option of a call that only makes sense with a page. */
export function pageOption(call: Call): string | undefined {
  return chosenView(call) === 'page' ? 'view page' : ['port', 'no-open'].find((option) => call.has(option));
}
