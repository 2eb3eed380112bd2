import type { ReadonlyPokemon } from '../cards/ReadonlyPokemon.js';
import type { Target } from './Target.js';

/**
 * @pattern Strategy Strategy
 * One way of playing. It chooses among what the rules allow, and is shown neither a deck nor the other hand.
 */
export interface PlayerStrategy {
  /** The position in the hand of the card to place. */
  chooseCard(hand: readonly ReadonlyPokemon[]): number;

  /** The position of the next attacker among those that can attack, which come in slot order. */
  chooseAttacker(attackers: readonly ReadonlyPokemon[]): number;

  chooseTarget(targets: readonly Target[]): Target;
}
