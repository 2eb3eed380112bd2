import type { GameStrategy } from '../../../model/core/GameStrategy.js';
import type { GameTypes } from '../../../model/core/GameTypes.js';
import type { RecordedMatch } from '../../../model/core/RecordedMatch.js';
import type { Programme } from '../../../view/core/play/PlayView.js';

/** A match, and those who sit down to it. */
export interface Sitting<G extends GameTypes> extends Programme {
  readonly match: RecordedMatch<G>;

  /** By seat; `null` for a human. */
  readonly strategies: readonly (GameStrategy<G> | null)[];

  /** Gives the move that an empty line plays. */
  readonly suggester: GameStrategy<G>;

  /** Gives a hint. */
  readonly adviser: GameStrategy<G>;
}
