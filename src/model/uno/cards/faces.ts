import { CardSymbol, SYMBOLS } from './CardSymbol.js';
import { type Colour, COLOURS } from './Colour.js';

/** The symbols of the family `wild`: only they are printed without a colour. */
type WildSymbol = CardSymbol.Wild | CardSymbol.WildDrawFour;

/** How moves, events and files name a card: `red 5`, `blue skip`, `wild`, and `green wild` once it is named. */
export type CardName = `${Colour} ${CardSymbol}` | `${WildSymbol}`;

/** What is printed on a card. A wild card has no colour until its player names one. */
export type Face = Readonly<{ colour: Colour | null; symbol: CardSymbol }>;

/** The copies are counted in each colour, or in all for a wild card. */
type Printing = Readonly<{ family: 'number' | 'action' | 'wild'; copies: number; points: number }>;

const number = (points: number, copies = 2): Printing => ({ family: 'number', copies, points });
const ACTION: Printing = { family: 'action', copies: 2, points: 20 };
const WILD: Printing = { family: 'wild', copies: 4, points: 50 };

export const PRINTINGS: Readonly<Record<CardSymbol, Printing>> = {
  [CardSymbol.Zero]: number(0, 1),
  [CardSymbol.One]: number(1),
  [CardSymbol.Two]: number(2),
  [CardSymbol.Three]: number(3),
  [CardSymbol.Four]: number(4),
  [CardSymbol.Five]: number(5),
  [CardSymbol.Six]: number(6),
  [CardSymbol.Seven]: number(7),
  [CardSymbol.Eight]: number(8),
  [CardSymbol.Nine]: number(9),
  [CardSymbol.Skip]: ACTION,
  [CardSymbol.Reverse]: ACTION,
  [CardSymbol.DrawTwo]: ACTION,
  [CardSymbol.Wild]: WILD,
  [CardSymbol.WildDrawFour]: WILD,
};

export function nameOf({ colour, symbol }: Face): CardName {
  if (colour !== null) return `${colour} ${symbol}`;
  if (isWildSymbol(symbol)) return symbol;
  throw new RangeError(`A ${symbol} needs a colour`);
}

export function isWild({ symbol }: Face): boolean {
  return isWildSymbol(symbol);
}

function isWildSymbol(symbol: CardSymbol): symbol is WildSymbol {
  return PRINTINGS[symbol].family === 'wild';
}

/** Every face by its name, those of named wild cards included. */
export const FACES: ReadonlyMap<CardName, Face> = new Map(
  [...COLOURS, null]
    .flatMap((colour) => SYMBOLS.map((symbol): Face => ({ colour, symbol })))
    .filter((face) => face.colour !== null || isWild(face))
    .map((face) => [nameOf(face), face]),
);

/** The 108 cards of the box, in the order in which a hand is sorted. */
export const BOX: readonly CardName[] = [...FACES]
  .filter(([, face]) => face.colour === null || !isWild(face))
  .flatMap(([name, { symbol }]) => new Array<CardName>(PRINTINGS[symbol].copies).fill(name));

export function faceOf(name: CardName): Face {
  const face = FACES.get(name);
  if (face === undefined) throw new RangeError(`No card is named "${name}"`);
  return face;
}
