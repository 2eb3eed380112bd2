import type { Seat } from '../../core/Seat.js';
import type { Pokemon } from '../cards/Pokemon.js';
import { Field } from './Field.js';
import { Pile } from './Pile.js';

/** One side of the table. Its cards go from the deck to the hand, to the field, then to the discard pile. */
export class Player {
  public static readonly HAND_SIZE: number = 5;

  /** @composition */
  public readonly deck: Pile;
  /** @composition @atMost HAND_SIZE */
  public readonly hand: Pile = new Pile();
  /** @composition */
  public readonly field: Field = new Field();
  /** @composition */
  public readonly discard: Pile = new Pile();

  public constructor(
    public readonly seat: Seat,
    cards: readonly Pokemon[],
  ) {
    this.deck = new Pile(cards);
  }

  /** The top cards of the deck that would fill the hand, or as many as are left. */
  public cardsToDraw(): Pokemon[] {
    return this.deck.cards.slice(0, Player.HAND_SIZE - this.hand.size);
  }

  public draw(pokemon: Pokemon): void {
    this.deck.remove(pokemon);
    this.hand.add(pokemon);
  }

  public mustPlace(): boolean {
    return this.hand.size > 0 && this.field.hasEmptySlot();
  }

  public place(pokemon: Pokemon, slot: number): void {
    this.hand.remove(pokemon);
    this.field.place(pokemon, slot);
  }

  public lose(pokemon: Pokemon): void {
    this.field.remove(pokemon);
    this.discard.add(pokemon);
  }

  /** The Pokémon that are not eliminated. */
  public survivors(): number {
    return this.deck.size + this.hand.size + this.field.pokemons().length;
  }

  public hasLost(): boolean {
    return this.deck.size === 0 && this.hand.size === 0 && this.field.isEmpty();
  }
}
