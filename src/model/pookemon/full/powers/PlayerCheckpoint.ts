import type { Pokemon } from '../../cards/Pokemon.js';
import type { Fighter } from '../../powers/Fighter.js';
import type { HeldPower } from '../../powers/HeldPower.js';
import type { Ledger } from '../../powers/Ledger.js';
import type { PoweredPlayer } from '../../powers/PoweredPlayer.js';
import type { Pile } from '../../table/Pile.js';
import { effectsIfAny, setCounters, setEffects } from '../cardSnapshots.js';
import type { EffectSnapshot } from '../Snapshot.js';

/** All that a move can change in a Pokémon. */
type Condition = Readonly<{
  fighter: Fighter;
  health: number;
  attacksMade: number;
  held: HeldPower | null;
  effects: readonly EffectSnapshot[] | undefined;
}>;

/** Notes where a player's Pokémon are, and in what condition, so that a trial can put the same objects back. */
export class PlayerCheckpoint {
  private readonly slots: readonly (Pokemon | null)[];
  private readonly hand: readonly Pokemon[];
  private readonly deck: readonly Pokemon[];
  private readonly discard: readonly Pokemon[];
  private readonly conditions: readonly Condition[];

  public constructor(
    private readonly player: PoweredPlayer,
    ledger: Ledger,
  ) {
    this.slots = [...player.field.slots];
    this.hand = [...player.hand.cards];
    this.deck = [...player.deck.cards];
    this.discard = [...player.discard.cards];
    const all = player.field.pokemons().concat(this.hand, this.deck, this.discard);
    this.conditions = ledger.fightersOf(all).map(conditionOf);
  }

  public goBack(): void {
    const { field, hand, deck, discard } = this.player;
    while (field.slots.length > 0) field.removeSlot(field.slots.length - 1);
    for (const occupant of this.slots) {
      const slot = field.addSlot();
      if (occupant !== null) field.place(occupant, slot);
    }
    refill(hand, this.hand);
    refill(deck, this.deck);
    refill(discard, this.discard);
    for (const { fighter, health, attacksMade, held, effects } of this.conditions) {
      setCounters(fighter.pokemon, health, attacksMade);
      fighter.hold(held);
      setEffects(fighter, effects);
    }
  }
}

function conditionOf(fighter: Fighter): Condition {
  const { health, attacksMade } = fighter.pokemon;
  return { fighter, health, attacksMade, held: fighter.held, effects: effectsIfAny(fighter) };
}

function refill(pile: Pile, cards: readonly Pokemon[]): void {
  if (pile.size === cards.length && pile.cards.every((card, position) => card === cards[position])) return;
  for (const card of [...pile.cards]) pile.remove(card);
  for (const card of cards) pile.add(card);
}
