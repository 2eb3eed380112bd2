import { type Frequency, Power } from '../Power.js';
import type { PowerContext } from '../PowerContext.js';
import { CARDS_OF_THE_HAND, type Selection } from '../Selection.js';

/** Manipulation: put some cards of the hand into the deck, shuffle, and draw as many. */
export class ManipulationPower extends Power {
  public override readonly frequency: Frequency = 'each-turn';
  public readonly selections: readonly Selection[] = [CARDS_OF_THE_HAND];

  public apply(context: PowerContext): void {
    const { active, random } = context.board;
    const cards = context.picked(0);
    active.shuffleIntoDeck(cards, random);
    active.draw(active.deck.cards.slice(0, cards.length));
  }
}
