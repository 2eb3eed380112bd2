import type { GameStrategy } from '../../../model/core/GameStrategy.js';
import type { GameTypes } from '../../../model/core/GameTypes.js';
import { Playback } from '../../../model/core/realtime/Playback.js';
import type { RealTimeGameFactory } from '../../../model/core/realtime/RealTimeGameFactory.js';
import { Recording } from '../../../model/core/realtime/Recording.js';
import type { Timeline } from '../../../model/core/realtime/Timeline.js';
import type { MatchStart } from '../play/MatchStart.js';

/** `strategy` is `null` for a human. */
export function timelineOf<G extends GameTypes>(
  start: MatchStart<G>,
  games: RealTimeGameFactory<G>,
  strategy: GameStrategy<G> | null,
): Timeline<G> {
  const game = games.create(start.setup);
  if (start.origin === 'replayed') return new Playback(game, start.record);
  const recording = new Recording(game, start.setup.seed, strategy);
  if (start.origin === 'resumed') recording.resume(start.record);
  return recording;
}
