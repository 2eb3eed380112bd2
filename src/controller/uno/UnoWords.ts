import type { ServiceIdentifier } from 'inversify';
import type { CardSymbol } from '../../model/uno/cards/CardSymbol.js';
import type { Colour } from '../../model/uno/cards/Colour.js';

/** The keywords of UNO's moves, in every language and without accents. */
export interface UnoWords {
  /** Any start of these will do. */
  readonly colours: Readonly<Record<Colour, readonly string[]>>;
  readonly symbols: Readonly<Partial<Record<CardSymbol, readonly string[]>>>;

  readonly actions: Readonly<Record<'draw' | 'pass' | 'catch' | 'challenge', readonly string[]>>;
  readonly yes: readonly string[];
  readonly no: readonly string[];
  readonly call: readonly string[];
}

export const UNO_WORDS: ServiceIdentifier<UnoWords> = Symbol.for('UnoWords');
