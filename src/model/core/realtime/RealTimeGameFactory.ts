import type { ServiceIdentifier } from 'inversify';
import type { GameTypes } from '../GameTypes.js';
import type { Setup } from '../Setup.js';
import type { RealTimeGame } from './RealTimeGame.js';

/** Makes real-time games that are ready for their first tick. A game that binds one is a real-time game. */
export interface RealTimeGameFactory<G extends GameTypes> {
  create(setup: Setup<G>): RealTimeGame<G>;
}

export const REAL_TIME_GAME_FACTORY: ServiceIdentifier<RealTimeGameFactory<GameTypes>> =
  Symbol.for('RealTimeGameFactory');
