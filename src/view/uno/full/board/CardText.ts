import { inject, injectable } from 'inversify';
import type { CardSymbol } from '../../../../model/uno/cards/CardSymbol.js';
import type { Colour } from '../../../../model/uno/cards/Colour.js';
import { type CardName, type Face, faceOf } from '../../../../model/uno/cards/faces.js';
import { paint } from '../../../core/text/paint.js';
import { BOARD_MESSAGES, type BoardMessages } from './BoardMessages.js';

/** Writes cards. A colour is always written as a word, and painted as well. */
@injectable()
export class CardText {
  public constructor(@inject(BOARD_MESSAGES) public readonly messages: BoardMessages) {}

  public colour(colour: Colour): string {
    return this.tint(colour, this.messages.colours[colour]);
  }

  public symbol(symbol: CardSymbol): string {
    return this.messages.symbols[symbol] ?? symbol;
  }

  /** "5 rouge", "Joker", and "Joker vert" once its colour is named. */
  public card(name: CardName): string {
    const face = faceOf(name);
    return this.write(face, this.symbol(face.symbol));
  }

  public cards(names: readonly CardName[]): string[] {
    return names.map((name) => this.card(name));
  }

  public shortCard(face: Face): string {
    return this.write(face, this.messages.shortSymbols[face.symbol] ?? this.symbol(face.symbol));
  }

  public tint(colour: Colour | null, text: string): string {
    return paint(colour ?? 'magenta', text);
  }

  private write({ colour, symbol }: Face, word: string): string {
    return this.tint(colour, colour === null ? word : this.messages.card(word, colour, symbol));
  }
}
