import type { GameTypes } from '../../../model/core/GameTypes.js';
import type { Timeline } from '../../../model/core/realtime/Timeline.js';
import type { Setup } from '../../../model/core/Setup.js';

/** A real-time match that is ready to be shown, with the place where it is saved. */
export interface TimedMatch<G extends GameTypes> {
  readonly setup: Setup<G>;
  readonly timeline: Timeline<G>;
  readonly origin: 'new' | 'resumed' | 'replayed';

  /** Something has been played. It stays unsaved until a save has succeeded. */
  noteChange(): void;

  /** Writes nothing unless there is unsaved play. A failure is told, never thrown. */
  save(): void;
}
