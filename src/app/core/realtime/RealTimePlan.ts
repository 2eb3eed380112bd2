import type { MatchStart } from '../../../controller/core/realtime/MatchStart.js';
import type { GameTypes } from '../../../model/core/GameTypes.js';
import type { FileSaveStore } from '../saves/FileSaveStore.js';

/** A real-time match as a command asks for it. */
export type RealTimePlan = Readonly<{
  start: MatchStart<GameTypes>;
  players: readonly string[];

  /** `null` for a replay. */
  store: FileSaveStore | null;
}>;
