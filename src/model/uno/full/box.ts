import { BOX, type CardName, faceOf, isWild, nameOf, PRINTINGS } from '../cards/faces.js';

/** The name that a card has in the box: a wild card's is without its named colour. */
export function boxName(name: CardName): CardName {
  const face = faceOf(name);
  return isWild(face) ? nameOf({ colour: null, symbol: face.symbol }) : name;
}

export function isNumberCard(name: CardName): boolean {
  return PRINTINGS[faceOf(name).symbol].family === 'number';
}

/** What is left in the box once these cards are out of it. */
export function boxWithout(taken: readonly CardName[]): CardName[] {
  const toRemove = new Map<CardName, number>();
  for (const name of taken) toRemove.set(name, (toRemove.get(name) ?? 0) + 1);
  return BOX.filter((name) => {
    const count = toRemove.get(name) ?? 0;
    if (count > 0) toRemove.set(name, count - 1);
    return count === 0;
  });
}
