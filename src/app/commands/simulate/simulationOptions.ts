import { COMMAND_MESSAGES } from '../../../view/core/cli/CommandMessages.js';
import type { Option } from '../../../view/core/cli/Syntax.js';
import type { Language } from '../../../view/core/Language.js';
import { SIMULATION_MESSAGES } from '../../../view/core/simulation/SimulationMessages.js';
import type { Call } from '../../core/cli/Call.js';
import { matchOptions, SETUP_OPTIONS } from '../../core/games/matchOptions.js';

const USUAL_GAMES = 1000;
const MAX_GAMES = 1_000_000_000;
const MAX_WORKERS = 64;

/** The options that `simulate` and `tournament` share. */
export function simulationOptions(language: Language): Option[] {
  const about = SIMULATION_MESSAGES[language].options;
  const usual = COMMAND_MESSAGES[language];
  const reworded = { ...usual, options: { ...usual.options, seed: about.seed, players: about.players } };
  return [
    { name: 'games', value: 'N', about: about.games },
    ...matchOptions(SETUP_OPTIONS, reworded),
    { name: 'workers', value: 'N', about: about.workers },
    { name: 'events', value: 'FILE', about: about.events },
    { name: 'json', value: null, about: about.json },
  ];
}

export function gamesOf(call: Call): number {
  return call.integer('games', 1, MAX_GAMES) ?? USUAL_GAMES;
}

export function workersOf(call: Call): number | undefined {
  return call.integer('workers', 1, MAX_WORKERS);
}
