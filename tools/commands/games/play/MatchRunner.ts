import type { MatchStart } from '../../../../src/controller/core/play/MatchStart.js';
import type { GameTypes } from '../../../../src/model/core/GameTypes.js';
import type { FileSaveStore } from '../../../../src/storage/core/saves/FileSaveStore.js';
import type { ExitCode } from '../../../../src/storage/core/UserError.js';
import type { Call } from '../../cli/Call.js';

/** A match as a command asks for it. */
export type MatchPlan = Readonly<{
  start: MatchStart<GameTypes>;
  players: readonly string[];
  /** `null` for a replay. */
  store: FileSaveStore | null;
}>;

/** Seats the players of a match, and hands it to its controller. */
export interface MatchRunner {
  run(call: Call, plan: MatchPlan): Promise<ExitCode>;
}
