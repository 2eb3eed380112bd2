import type { ServiceIdentifier } from 'inversify';
import type { GameTypes } from '../../../model/core/GameTypes.js';
import type { Cast } from '../play/Cast.js';

/** A page of a game's own, such as its scores, which a word shows at any prompt. A game may bind any number. */
export interface InfoPage<G extends GameTypes> {
  /** In every language, and without accents. */
  readonly words: readonly string[];

  lines(view: G['view'], cast: Cast): string[];
}

export const INFO_PAGE: ServiceIdentifier<InfoPage<GameTypes>> = Symbol.for('InfoPage');
