import type { ServiceIdentifier } from 'inversify';
import type { GameTypes } from '../../../model/core/GameTypes.js';
import type { SeatedMatch } from './SeatedMatch.js';

/** What a game may put to the whole table between two moves, when humans share the keyboard. */
export interface Interlude<G extends GameTypes> {
  /** Before the game starts. */
  open(seated: SeatedMatch<G>): void;

  isDue(seated: SeatedMatch<G>): boolean;

  /** False if the humans leave. */
  run(seated: SeatedMatch<G>): Promise<boolean>;
}

export const INTERLUDE: ServiceIdentifier<Interlude<GameTypes>> = Symbol.for('Interlude');
