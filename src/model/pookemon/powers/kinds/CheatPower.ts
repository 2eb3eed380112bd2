import { Power } from '../Power.js';
import type { PowerContext } from '../PowerContext.js';
import { CARDS_OF_THE_HAND, type Selection } from '../Selection.js';

/** Triche: put some cards of the hand into the deck, choose as many from the deck, and shuffle. */
export class CheatPower extends Power {
  public readonly selections: readonly Selection[] = [CARDS_OF_THE_HAND, { zone: 'deck', amount: 'as-many' }];

  public apply(context: PowerContext): void {
    const { active, random } = context.board;
    active.shuffleIntoDeck(context.picked(0), random);
    active.draw(context.picked(1));
  }
}
