import type { ServiceIdentifier } from 'inversify';
import type { CardSymbol } from '../../../model/uno/cards/CardSymbol.js';
import type { Colour } from '../../../model/uno/cards/Colour.js';
import type { CardName } from '../../../model/uno/cards/faces.js';

/** The keywords of UNO's moves, in every language and without accents. */
export interface UnoWords {
  /** Any start of these will do. */
  readonly colours: Readonly<Record<Colour, readonly string[]>>;
  readonly symbols: Readonly<Partial<Record<CardSymbol, readonly string[]>>>;

  readonly actions: Readonly<Record<'draw' | 'pass' | 'catch' | 'challenge', readonly string[]>>;

  /** One that also starts a colour, as `y` does, is yes only where a yes is awaited. */
  readonly yes: readonly string[];
  readonly no: readonly string[];
  readonly call: readonly string[];

  /** A card as the screen writes it, for a complaint. */
  spell(card: CardName): string;
}

export const UNO_WORDS: ServiceIdentifier<UnoWords> = Symbol.for('UnoWords');
