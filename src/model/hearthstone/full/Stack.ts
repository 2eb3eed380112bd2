import type { ReadonlyCard } from '../cards/Card.js';
import { CARD_NAMES } from '../names.js';

/** The copies of one card in a hand. */
export type Stack = Readonly<{ card: ReadonlyCard; count: number }>;

/** A hand as it is shown and numbered, cheapest first. However large, it makes eight stacks at most. */
export function stacksOf(hand: readonly ReadonlyCard[]): Stack[] {
  const stacks = CARD_NAMES.flatMap((name) => {
    const copies = hand.filter((card) => card.name === name);
    return copies.slice(0, 1).map((card) => ({ card, count: copies.length }));
  });
  return stacks.sort((first, second) => first.card.cost - second.card.cost);
}
