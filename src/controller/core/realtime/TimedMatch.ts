import type { GameTypes } from '../../../model/core/GameTypes.js';
import type { MatchRecord } from '../../../model/core/MatchRecord.js';
import type { Timeline } from '../../../model/core/realtime/Timeline.js';
import type { Setup } from '../../../model/core/Setup.js';

/** A real-time match that is ready to be shown, with the place where it is saved. */
export interface TimedMatch<G extends GameTypes> {
  readonly setup: Setup<G>;
  readonly timeline: Timeline<G>;
  readonly origin: 'new' | 'resumed' | 'replayed';

  /** Does nothing for a replay, or where there is nowhere to save. A failure is told, never thrown. */
  save(record: MatchRecord<G>, isFinished: boolean): void;
}
