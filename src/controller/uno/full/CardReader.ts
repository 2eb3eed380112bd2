import { inject, injectable } from 'inversify';
import { itemAt } from '../../../model/core/lists.js';
import { type CardSymbol, SYMBOLS } from '../../../model/uno/cards/CardSymbol.js';
import { type Colour, COLOURS } from '../../../model/uno/cards/Colour.js';
import { type CardName, type Face, FACES, isWild, nameOf } from '../../../model/uno/cards/faces.js';
import { boxName } from '../../../model/uno/full/box.js';
import type { UnoSeatView } from '../../../model/uno/full/UnoSeatView.js';
import type { Misreading } from '../../../view/core/prompt/Misreading.js';
import { Words } from '../../core/words/Words.js';
import { UNO_WORDS, type UnoWords } from './UnoWords.js';

/** A card, with the colour that was typed beside it if it is a wild one. */
export type TypedCard = Readonly<{ kind: 'card'; name: CardName; colour: Colour | null }>;

/** Reads a card: `3` for the third of the hand, or `r5`, `rouge 5`, `5 rouge`, `joker vert`, `+2`. */
@injectable()
export class CardReader {
  private readonly colourStarts: readonly string[] = startsOf(Object.values(this.keywords.colours).flat());

  public constructor(@inject(UNO_WORDS) private readonly keywords: UnoWords) {}

  public read(words: Words, view: UnoSeatView): TypedCard | Misreading {
    // `ver` is the start of a colour, and not `ve` joined to `r`.
    const joined = this.joined(words, (spelling) => !this.startsColour(spelling));
    if (joined) return this.typed(joined);

    // `gr` starts a colour too, but two initials are a card unless a symbol follows.
    const initials = this.joined(words, (spelling) => spelling.length === 2);
    const colourBefore = initials?.colour ?? this.colour(words);
    const symbol = SYMBOLS.find((each) => words.take(this.spellingsOf(each))) ?? initials?.symbol ?? null;
    if (symbol === null) return colourBefore ? this.onlyCard(colourBefore, view) : this.byNumber(words, view);
    if (colourBefore) return this.typed({ colour: colourBefore, symbol });

    const colour = this.colour(words);
    if (/^\d$/.test(symbol)) return this.byDigit({ colour, symbol }, view);
    return colour || isWild({ colour, symbol })
      ? this.typed({ colour, symbol })
      : this.onlyCard(symbol, view);
  }

  public colour(words: Words): Colour | null {
    return COLOURS.find((colour) => words.take(startsOf(this.keywords.colours[colour]))) ?? null;
  }

  public startsColour(word: string): boolean {
    return this.colourStarts.includes(word);
  }

  public spellingsOf(symbol: CardSymbol): string[] {
    const names = this.keywords.symbols[symbol];
    return names ? startsOf(names) : [symbol];
  }

  public typed(face: Face): TypedCard {
    return { kind: 'card', name: boxName(nameOf(face)), colour: isWild(face) ? face.colour : null };
  }

  private joined(words: Words, isAllowed: (spelling: string) => boolean): Face | undefined {
    return [...FACES.values()].find((face) => words.take(this.joinedSpellings(face).filter(isAllowed)));
  }

  /** Alone, a digit is a place in the hand. `5 rouge` is the red 5, or else the wild card at place 5. */
  private byDigit(face: Face, view: UnoSeatView): TypedCard | Misreading {
    const { colour, symbol } = face;
    if (colour === null) return this.byNumber(new Words(symbol), view);
    const atPlace = view.sortedHand[Number(symbol) - 1];
    if (!atPlace?.isWild()) return this.typed(face);
    if (!view.hand.some(({ name }) => name === nameOf(face))) return this.typed(atPlace.withColour(colour));
    const colourWord = this.wordFor(colour);
    const choices = [`${colourWord} ${symbol}`, this.keywords.spell(atPlace.withColour(colour).name)];
    return { kind: 'ambiguous-word', word: `${symbol} ${colourWord}`, choices };
  }

  private byNumber(words: Words, { sortedHand }: UnoSeatView): TypedCard | Misreading {
    const place = words.choose(sortedHand.map(() => null));
    if (typeof place === 'number') return this.typed(itemAt(sortedHand, place));
    return place.kind === 'unknown-word' ? { ...place, choices: [`1…${sortedHand.length}`, 'r5'] } : place;
  }

  /** A colour or a symbol alone is enough when one playable card has it. */
  private onlyCard(mark: Colour | CardSymbol, { sortedHand, ownMoves }: UnoSeatView): TypedCard | Misreading {
    const held = sortedHand.filter(({ colour, symbol }) => colour === mark || symbol === mark);
    const playable = held.filter(({ name }) => ownMoves.some((move) => 'card' in move && move.card === name));
    const cards = playable.length > 0 ? playable : held;
    const choices = [...new Set(cards.map(({ name }) => this.keywords.spell(name)))];
    if (choices.length === 1) return this.typed(itemAt(cards, 0));
    const word = this.wordFor(mark);
    return choices.length > 1 ? { kind: 'ambiguous-word', word, choices } : { kind: 'none-in-hand', word };
  }

  private wordFor(mark: Colour | CardSymbol): string {
    return { ...this.keywords.colours, ...this.keywords.symbols }[mark]?.[0] ?? mark;
  }

  /** `r5`, `rouge5`, `bp`, `j+2`, and `+4v` for a +4 that names green. */
  private joinedSpellings(face: Face): string[] {
    if (face.colour === null) return [];
    const colours = startsOf(this.keywords.colours[face.colour]);
    if (isWild(face)) return colours.map((colour) => face.symbol + colour);
    return colours.flatMap((colour) => this.spellingsOf(face.symbol).map((symbol) => colour + symbol));
  }
}

function startsOf(names: readonly string[]): string[] {
  return names.flatMap((name) => Array.from(name, (_, index) => name.slice(0, index + 1)));
}
