import type { Call } from '../../cli/Call.js';
import type { MatchMessages } from '../setup/MatchMessages.js';
import { matchOptions, SETUP_OPTIONS } from '../setup/matchOptions.js';
import type { Option } from '../../cli/Syntax.js';
import type { SimulationMessages } from './reports/SimulationMessages.js';

const USUAL_GAMES = 1000;
const MAX_GAMES = 1_000_000_000;
const MAX_WORKERS = 64;

/** The options that `simulate` and `tournament` share. */
export function simulationOptions({ options: about }: SimulationMessages, usual: MatchMessages): Option[] {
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
