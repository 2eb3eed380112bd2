import type { Chance } from '../../core/Chance.js';
import type { Seat } from '../../core/Seat.js';
import type { Pokemon } from '../cards/Pokemon.js';
import type { PokemonFactory } from '../cards/PokemonFactory.js';
import { Board } from './Board.js';
import { Player } from './Player.js';

/**
 * @pattern Factory Client
 * Orders the Pokémon of both decks at once, and sets the table without knowing how they were made.
 */
export class Dealer {
  public static readonly DECK_SIZE: number = 20;

  public constructor(
    private readonly factory: PokemonFactory,
    protected readonly chance: Chance,
    private readonly deckSize: number = Dealer.DECK_SIZE,
  ) {}

  public deal(): Board {
    const firstSeat = this.drawFirstSeat();
    const decks = this.makeDecks(firstSeat);
    return new Board([new Player(0, decks[0]), new Player(1, decks[1])], firstSeat);
  }

  protected drawFirstSeat(): Seat {
    return this.chance.between(0, 1);
  }

  /** The second player has one card more, to make up for playing second. */
  protected get cardCount(): number {
    return 2 * this.deckSize + 1;
  }

  /** By seat. */
  protected makeDecks(firstSeat: Seat): [Pokemon[], Pokemon[]] {
    const cards = this.factory.create(this.cardCount);
    const cut = firstSeat === 0 ? this.deckSize : this.deckSize + 1;
    return [cards.slice(0, cut), cards.slice(cut)];
  }
}
