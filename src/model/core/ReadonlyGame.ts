import type { Observer } from '../../patterns/observer/Observer.js';
import type { Audience } from './Audience.js';
import type { GameResult } from './GameResult.js';
import type { GameTypes } from './GameTypes.js';

/** A game as a view gets it: it can be watched and looked at, but not played. */
export interface ReadonlyGame<G extends GameTypes> {
  /** From now on, tells the observer each event that this audience may know. */
  watch(audience: Audience, observer: Observer<G['event']>): void;

  viewFor(audience: Audience): G['view'];

  /** `null` while the game goes on. */
  result(): GameResult | null;
}
