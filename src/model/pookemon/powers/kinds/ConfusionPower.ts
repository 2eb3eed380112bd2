import { type Frequency, Power } from '../Power.js';
import type { PowerContext } from '../PowerContext.js';
import type { Selection } from '../Selection.js';

/** Confusion: the opponent's hand goes into their deck; they shuffle, and draw a new one. */
export class ConfusionPower extends Power {
  public override readonly frequency: Frequency = 'each-turn';
  public readonly selections: readonly Selection[] = [];

  public apply({ board }: PowerContext): void {
    const { opponent, random } = board;
    opponent.shuffleIntoDeck([...opponent.hand.cards], random);
    opponent.fillHand();
  }
}
