import type { PlayerStrategy } from '../strategies/PlayerStrategy.js';
import { IllegalMove } from './IllegalMove.js';
import { Refusal } from './Refusal.js';
import { TurnPhase } from './TurnPhase.js';

/** A phase in which the active player puts cards of the hand on the field, and may do nothing else. */
export abstract class FieldFillingPhase extends TurnPhase {
  protected override readonly refusal: Refusal = Refusal.MustPlace;

  /** The card at that position in the hand goes on the first empty slot. */
  public override place(card: number): this {
    const player = this.board.active;
    const pokemon = player.hand.cards[card];
    if (pokemon === undefined) throw new IllegalMove(Refusal.NotInHand);

    this.board.place(pokemon, player.field.firstEmptySlot());
    return this;
  }

  public override playWith(strategy: PlayerStrategy): TurnPhase {
    return this.place(strategy.chooseCard(this.board.active.hand.cards));
  }
}
