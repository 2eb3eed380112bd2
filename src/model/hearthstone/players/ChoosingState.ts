import type { Hero } from '../heroes/Hero.js';
import type { Refusal } from '../Refusal.js';
import type { Board } from './Board.js';
import { PlayerState } from './PlayerState.js';
import { Status } from './Status.js';
import type { WaitingState } from './WaitingState.js';

/**
 * @pattern State ConcreteState
 * Before the first turn, each player picks a hero and draws an opening hand.
 */
export class ChoosingState extends PlayerState {
  public static readonly FIRST_HAND: number = 3;
  public static readonly SECOND_HAND: number = 4;

  public readonly status: Status = Status.Choosing;
  protected override readonly refusal: Refusal = { kind: 'must-choose-hero' };

  /** The second player's turn to choose is no turn of the game: nothing happens. */
  public override startTurn(): PlayerState {
    return this;
  }

  public override chooseHero(board: Board, hero: Hero): WaitingState {
    const player = board.active;
    const isFirst = player.seat === board.firstSeat;
    player.takeHero(hero);
    board.announce({ kind: 'hero-chosen', seat: player.seat, hero: hero.name, isFirst });
    board.draw(isFirst ? ChoosingState.FIRST_HAND : ChoosingState.SECOND_HAND);
    return this.states.waiting;
  }
}
