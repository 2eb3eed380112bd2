import type { GameResult } from '../../../src/model/core/GameResult.js';
import type { GameTypes } from '../../../src/model/core/GameTypes.js';
import type { ReadonlyGame } from '../../../src/model/core/ReadonlyGame.js';
import type { Setup } from '../../../src/model/core/Setup.js';

/** Follows the games of a simulation, one after another. */
export interface Onlooker<G extends GameTypes> {
  beforeStart(game: ReadonlyGame<G>, setup: Setup<G>): void;
  afterEnd(result: GameResult): void;
}
