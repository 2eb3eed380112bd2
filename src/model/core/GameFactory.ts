import type { ServiceIdentifier } from 'inversify';
import type { GameTypes } from './GameTypes.js';
import type { Setup } from './Setup.js';
import type { TurnBasedGame } from './TurnBasedGame.js';

/** Makes games that are ready to start. One factory serves any number of matches, side by side. */
export interface GameFactory<G extends GameTypes> {
  create(setup: Setup<G>): TurnBasedGame<G>;
}

export const GAME_FACTORY: ServiceIdentifier<GameFactory<GameTypes>> = Symbol.for('GameFactory');
