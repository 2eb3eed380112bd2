import type { ServiceIdentifier } from 'inversify';
import type { GameResult } from '../../../model/core/GameResult.js';
import type { GameStrategy } from '../../../model/core/GameStrategy.js';
import type { GameTypes } from '../../../model/core/GameTypes.js';
import type { ReadonlyGame } from '../../../model/core/ReadonlyGame.js';
import type { Setup } from '../../../model/core/Setup.js';

/** Plays one game to its end between strategies, with no screen. */
export interface Playout<G extends GameTypes> {
  /** `beforeStart` is the moment to watch the game. */
  play(
    setup: Setup<G>,
    strategies: readonly GameStrategy<G>[],
    beforeStart?: (game: ReadonlyGame<G>) => void,
  ): GameResult;
}

export const PLAYOUT: ServiceIdentifier<Playout<GameTypes>> = Symbol.for('Playout');
