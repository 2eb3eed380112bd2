import type { ServiceIdentifier } from 'inversify';
import type { GameTypes } from '../../../model/core/GameTypes.js';
import type { TimedMatch } from './TimedMatch.js';

/** Runs a real-time match in the terminal, until it ends or the user leaves. */
export interface TerminalController<G extends GameTypes> {
  run(match: TimedMatch<G>): Promise<void>;
}

/** Bound only by a game that draws itself in a terminal. The others have the event log. */
export const TERMINAL_CONTROLLER: ServiceIdentifier<TerminalController<GameTypes>> =
  Symbol.for('TerminalController');
