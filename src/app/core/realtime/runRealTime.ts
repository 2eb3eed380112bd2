import type { Call } from '../cli/Call.js';
import type { ExitCode } from '../cli/UserError.js';
import type { LoadedGame } from '../games/LoadedGame.js';
import type { RealTimePlan } from './RealTimePlan.js';

/** The server and the real-time views are loaded only by the games that need them. */
export async function runRealTime(game: LoadedGame, call: Call, plan: RealTimePlan): Promise<ExitCode> {
  const { RealTimeRunner } = await import('./RealTimeRunner.js');
  return game.get(RealTimeRunner).run(game, call, plan);
}
