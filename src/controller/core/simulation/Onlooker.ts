import type { GameResult } from '../../../model/core/GameResult.js';
import type { GameTypes } from '../../../model/core/GameTypes.js';
import type { ReadonlyGame } from '../../../model/core/ReadonlyGame.js';
import type { Setup } from '../../../model/core/Setup.js';

/** Follows the games of a simulation, one after another. */
export interface Onlooker<G extends GameTypes> {
  beforeStart(game: ReadonlyGame<G>, setup: Setup<G>): void;
  afterEnd(result: GameResult): void;
}
