import type { Chance } from '../../../core/Chance.js';
import type { Pokemon } from '../../cards/Pokemon.js';
import { RandomPokemonFactory } from '../../cards/RandomPokemonFactory.js';
import type { Player } from '../../table/Player.js';
import type { Fighter } from '../Fighter.js';
import { Power } from '../Power.js';
import type { PowerUse } from '../PowerUse.js';

/** A power that sends cards of a hand back into the deck. */
export abstract class ShufflingPower extends Power {
  /** Only the feeblest cards are worth putting back, and only if the deck has others. */
  public override helps(card: Fighter, use: PowerUse): boolean {
    const player = use.board.active;
    const isFeeble = card.pokemon.attack === RandomPokemonFactory.MIN_ATTACK;
    return player.deck.size > 0 && (isFeeble || player.deck.cards.includes(card.pokemon));
  }

  protected shuffleIntoDeck(player: Player, cards: readonly Pokemon[], chance: Chance): void {
    for (const card of cards) {
      player.hand.remove(card);
      player.deck.add(card);
    }
    // Each card goes under the others, in random order.
    for (const card of chance.sample(player.deck.cards, player.deck.size)) {
      player.deck.remove(card);
      player.deck.add(card);
    }
  }
}
