import type { ReadonlyPokemon } from '../../src/model/pookemon/cards/ReadonlyPokemon.js';
import { ClassicStrategy } from '../../src/model/pookemon/strategies/ClassicStrategy.js';

/** Places its highest attack first. */
export class BoldStrategy extends ClassicStrategy {
  public override chooseCard(hand: readonly ReadonlyPokemon[] = []): number {
    const attacks = hand.map((card) => card.attack);
    return attacks.indexOf(Math.max(...attacks));
  }
}
