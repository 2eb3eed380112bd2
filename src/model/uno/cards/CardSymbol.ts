/** What a card bears, in the order in which a hand is sorted. */
export enum CardSymbol {
  Zero = '0',
  One = '1',
  Two = '2',
  Three = '3',
  Four = '4',
  Five = '5',
  Six = '6',
  Seven = '7',
  Eight = '8',
  Nine = '9',
  Skip = 'skip',
  Reverse = 'reverse',
  DrawTwo = '+2',
  Wild = 'wild',
  WildDrawFour = '+4',
}

export const SYMBOLS: readonly CardSymbol[] = Object.values(CardSymbol);
