import type { ServiceIdentifier } from 'inversify';
import type { CardMessages } from '../../../view/hearthstone/full/cards/CardMessages.js';

/** What a player can type: keywords in every language and without accents, and the names that the screen shows. */
export interface HearthstoneWords extends Pick<CardMessages, 'heroes' | 'powers' | 'names'> {
  readonly endTurn: readonly string[];
  readonly power: readonly string[];
  readonly allOut: readonly string[];
  readonly enemyHero: readonly string[];
  readonly ownHero: readonly string[];
}

export const HEARTHSTONE_WORDS: ServiceIdentifier<HearthstoneWords> = Symbol.for('HearthstoneWords');
