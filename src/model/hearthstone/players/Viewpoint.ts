import type { Seat } from '../../core/Seat.js';
import type { ReadonlyCard } from '../cards/Card.js';
import type { Board } from './Board.js';
import type { Camp } from './Camp.js';

/** The board as the active player sees it. It has no method to play, and none that shows the other hand. */
export class Viewpoint {
  public constructor(private readonly board: Board) {}

  public get turn(): number {
    return this.board.turn;
  }

  public get seat(): Seat {
    return this.board.active.seat;
  }

  public get hand(): readonly ReadonlyCard[] {
    return this.board.active.hand.cards;
  }

  public camp(seat: Seat): Camp {
    const player = this.board.player(seat);
    return {
      status: player.status,
      hero: player.heroName,
      health: player.life.health,
      armour: player.life.armour,
      mana: player.mana.left,
      maxMana: player.mana.max,
      hasUsedPower: player.hasUsedPower,
      handSize: player.hand.cards.length,
      field: [...player.field.minions],
    };
  }
}
