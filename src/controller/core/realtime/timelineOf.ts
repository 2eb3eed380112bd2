import type { GameStrategy } from '../../../model/core/GameStrategy.js';
import type { GameTypes } from '../../../model/core/GameTypes.js';
import type { MatchRecord } from '../../../model/core/MatchRecord.js';
import { Playback } from '../../../model/core/realtime/Playback.js';
import type { RealTimeGameFactory } from '../../../model/core/realtime/RealTimeGameFactory.js';
import { Recording } from '../../../model/core/realtime/Recording.js';
import type { Timeline } from '../../../model/core/realtime/Timeline.js';
import type { Setup } from '../../../model/core/Setup.js';

/** A real-time match to open, as plain data: the command line can hand it to a page. */
export type Booking<G extends GameTypes> = Readonly<
  { setup: Setup<G> } & ({ origin: 'new' } | { origin: 'resumed' | 'replayed'; record: MatchRecord<G> })
>;

/** `pilot` is `null` for a human. */
export function timelineOf<G extends GameTypes>(
  booking: Booking<G>,
  games: RealTimeGameFactory<G>,
  pilot: GameStrategy<G> | null,
): Timeline<G> {
  const game = games.create(booking.setup);
  if (booking.origin === 'replayed') return new Playback(game, booking.record);
  const recording = new Recording(game, booking.setup.seed, pilot);
  if (booking.origin === 'resumed') recording.resume(booking.record);
  return recording;
}
