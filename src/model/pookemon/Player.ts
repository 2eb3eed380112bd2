import type { Subject } from '../../patterns/observer/Subject.js';
import type { Random } from '../core/Random.js';
import type { Seat } from '../core/Seat.js';
import { Field } from './Field.js';
import { HAND_SIZE } from './figures.js';
import { Pile } from './Pile.js';
import { Pokemon } from './Pokemon.js';
import type { PookemonEvent } from './PookemonEvent.js';
import type { Refusal } from './Refusal.js';
import type { PlayerSnapshot, PokemonSnapshot } from './Snapshot.js';

/** One side of the table. It moves its cards from deck to hand, to field, to discard pile, and announces it. */
export class Player {
  /** @composition */
  public readonly field: Field;
  /** @composition */
  public readonly hand: Pile;
  /** @composition */
  public readonly deck: Pile;
  /** @composition */
  public readonly discard: Pile;

  public constructor(
    public readonly seat: Seat,
    snapshot: PlayerSnapshot,
    private readonly events: Subject<PookemonEvent>,
  ) {
    this.field = new Field(snapshot.field.map((card) => card && restore(card)));
    this.hand = new Pile(snapshot.hand.map(restore));
    this.deck = new Pile(snapshot.deck.map(restore));
    this.discard = new Pile(snapshot.discard.map(restore));
  }

  /** The Pokémon not yet eliminated: on the field, in hand and in the deck. */
  public survivors(): number {
    return this.field.pokemons().length + this.hand.size + this.deck.size;
  }

  public hasLost(): boolean {
    return this.deck.size === 0 && this.hand.size === 0 && this.field.isEmpty();
  }

  public involvesPowers(): boolean {
    return [this.field.pokemons(), this.hand.cards, this.deck.cards, this.discard.cards].some((cards) =>
      cards.some(({ power, effects }) => power !== null || effects.length > 0),
    );
  }

  /** In the discard pile too, since a Pokémon may come back from it. */
  public restPowers(): void {
    for (const pokemon of this.field.slots) pokemon?.restPower();
    for (const pokemon of this.discard.cards) pokemon.restPower();
  }

  /** Draws until the hand is full or the deck is empty. */
  public fillHand(): void {
    if (this.hand.size >= HAND_SIZE || this.deck.size === 0) return;
    this.draw(this.deck.cards.slice(0, HAND_SIZE - this.hand.size));
  }

  /** Moves these cards from the deck to the hand. */
  public draw(drawn: readonly Pokemon[]): void {
    for (const pokemon of drawn) {
      this.deck.take(pokemon.name);
      this.hand.add(pokemon);
    }
    this.events.notify({ kind: 'cards-drawn', seat: this.seat, count: drawn.length });
    this.events.notify({ kind: 'cards-seen', onlyFor: this.seat, names: drawn.map(({ name }) => name) });
  }

  /** Moves these cards from the hand to the deck, and shuffles it. */
  public shuffleIntoDeck(cards: readonly Pokemon[], random: Random): void {
    for (const pokemon of cards) {
      this.hand.take(pokemon.name);
      this.deck.add(pokemon);
    }
    this.deck.shuffle(random);
  }

  public mustPlace(): boolean {
    return this.hand.size > 0 && this.field.hasEmptySlot();
  }

  /** Needs an empty slot: the one given, or else the first. */
  public place(name: string, emptySlot?: number): Refusal | null {
    const pokemon = this.hand.take(name);
    if (pokemon === null) return { kind: 'not-in-hand', name };
    const slot = this.field.place(pokemon, emptySlot);
    this.events.notify({ kind: 'placed', seat: this.seat, name, slot });
    return null;
  }

  public lose(pokemon: Pokemon): void {
    const losesSlot = pokemon.traits.holdsSlot();
    if (losesSlot) this.field.removeWithSlot(pokemon);
    else this.field.remove(pokemon);
    pokemon.faint();
    this.discard.add(pokemon);
    this.events.notify({ kind: 'eliminated', seat: this.seat, name: pokemon.name });
    if (losesSlot) this.events.notify({ kind: 'slot-lost', seat: this.seat, name: pokemon.name });
  }

  /** From the discard pile to an empty slot. */
  public bringBack(pokemon: Pokemon, slot: number): void {
    this.discard.take(pokemon.name);
    pokemon.revive();
    this.field.place(pokemon, slot);
  }

  public snapshot(): PlayerSnapshot {
    return {
      field: this.field.slots.map((pokemon) => pokemon && record(pokemon)),
      hand: this.hand.cards.map(record),
      deck: this.deck.cards.map(record),
      discard: this.discard.cards.map(record),
    };
  }
}

function restore(card: PokemonSnapshot): Pokemon {
  return new Pokemon(card);
}

function record(pokemon: Pokemon): PokemonSnapshot {
  return pokemon.snapshot();
}
