import type { Seat } from '../../core/Seat.js';
import type { ReadonlyPokemon } from '../cards/ReadonlyPokemon.js';
import type { Board } from './Board.js';
import type { Camp } from './Camp.js';

/** The board as one player sees it. It has no method to play, and none that shows a deck or the other hand. */
export class Viewpoint {
  public constructor(
    private readonly board: Board,
    private readonly seat: Seat,
  ) {}

  public get turn(): number {
    return this.board.turn;
  }

  public get isMyTurn(): boolean {
    return this.board.active.seat === this.seat;
  }

  public get hand(): readonly ReadonlyPokemon[] {
    return this.board.player(this.seat).hand.cards;
  }

  public get mine(): Camp {
    return this.campOf(this.seat);
  }

  public get theirs(): Camp {
    return this.campOf(1 - this.seat);
  }

  /** `null` unless one player alone has Pokémon left. */
  public get winner(): Seat | null {
    return this.board.winner();
  }

  private campOf(seat: Seat): Camp {
    const player = this.board.player(seat);
    return {
      field: player.field.slots,
      deckSize: player.deck.size,
      handSize: player.hand.size,
      discardSize: player.discard.size,
      survivors: player.survivors(),
    };
  }
}
