import type { GameTypes } from '../../../model/core/GameTypes.js';
import type { MatchRecord } from '../../../model/core/MatchRecord.js';
import type { Setup } from '../../../model/core/Setup.js';

/** A match to open, as plain data: the command line can hand it to a page. */
export type MatchStart<G extends GameTypes> = Readonly<
  { setup: Setup<G> } & ({ origin: 'new' } | { origin: 'resumed' | 'replayed'; record: MatchRecord<G> })
>;
