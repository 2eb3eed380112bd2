import type { GameStrategy } from '../../../model/core/GameStrategy.js';
import type { GameTypes } from '../../../model/core/GameTypes.js';
import type { RecordedMatch } from '../../../model/core/RecordedMatch.js';
import type { MatchHeading } from '../../../view/core/play/PlayView.js';
import type { SaveStore } from './SaveStore.js';

/** A match, and those who sit down to it. */
export interface SeatedMatch<G extends GameTypes> extends MatchHeading {
  readonly match: RecordedMatch<G>;

  readonly store: SaveStore<G>;
  /** By seat; `null` for a human. */
  readonly strategies: readonly (GameStrategy<G> | null)[];

  /** Gives the move that an empty line plays. */
  readonly suggester: GameStrategy<G>;

  /** Gives a hint. */
  readonly adviser: GameStrategy<G>;
}
