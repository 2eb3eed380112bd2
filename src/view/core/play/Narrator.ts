import type { ServiceIdentifier } from 'inversify';
import type { Audience } from '../../../model/core/Audience.js';
import type { GameResult } from '../../../model/core/GameResult.js';
import type { GameTypes } from '../../../model/core/GameTypes.js';
import type { Cast } from './Cast.js';

/** Puts a game's events into words. */
export interface Narrator<G extends GameTypes> {
  /** `null` for an event that needs no line of its own. */
  tell(event: G['event'], cast: Cast, audience: Audience): string | null;

  /** The sentence that follows the name of the winner. */
  conclude(result: GameResult, cast: Cast): string;
}

export const NARRATOR: ServiceIdentifier<Narrator<GameTypes>> = Symbol.for('Narrator');
