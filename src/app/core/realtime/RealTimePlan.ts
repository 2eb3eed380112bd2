import type { SaveStore } from '../../../controller/core/play/SaveStore.js';
import type { MatchStart } from '../../../controller/core/realtime/MatchStart.js';
import type { GameTypes } from '../../../model/core/GameTypes.js';

/** A real-time match as a command asks for it. */
export type RealTimePlan = Readonly<{
  start: MatchStart<GameTypes>;
  players: readonly string[];

  /** `null` for a replay. */
  store: SaveStore<GameTypes> | null;
}>;
