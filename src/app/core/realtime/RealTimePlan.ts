import type { SaveStore } from '../../../controller/core/play/SaveStore.js';
import type { Booking } from '../../../controller/core/realtime/timelineOf.js';
import type { GameTypes } from '../../../model/core/GameTypes.js';

/** A real-time match as a command asks for it. */
export type RealTimePlan = Readonly<{
  booking: Booking<GameTypes>;
  players: readonly string[];

  /** `null` for a replay. */
  store: SaveStore<GameTypes> | null;
}>;
