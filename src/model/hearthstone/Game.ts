import { inject, injectable, multiInject, type ServiceIdentifier } from 'inversify';
import type { Observer } from '../../patterns/observer/Observer.js';
import type { Hero } from './heroes/Hero.js';
import { AuraKeeper } from './minions/AuraKeeper.js';
import type { CardName } from './names.js';
import { Board } from './players/Board.js';
import type { BoardEvent } from './players/BoardEvent.js';
import { Status } from './players/Status.js';
import { Viewpoint } from './players/Viewpoint.js';
import type { Aim, Target } from './Target.js';

/** The token of the board's observers: Inversify hands the game all that are bound to it. */
export const BOARD_OBSERVER: ServiceIdentifier<Observer<BoardEvent>> = Symbol('BoardObserver');

/**
 * A game of mini HearthStone. A move is played for the active player; an illegal one throws `IllegalMove`.
 *
 * @pattern MVC Model
 * The only door to the rules: moves come in, events and a viewpoint go out.
 * @pattern Observer Client
 * Attaches the observers: the keeper of the auras to each field, and the narrator to the board.
 */
@injectable()
export class Game {
  public constructor(
    @inject(Board) protected readonly board: Board,
    @inject(AuraKeeper) auraKeeper: AuraKeeper,
    @multiInject(BOARD_OBSERVER) observers: readonly Observer<BoardEvent>[],
  ) {
    for (const player of board.players) player.field.attach(auraKeeper);
    for (const observer of observers) board.attach(observer);
  }

  public isOver(): boolean {
    return this.board.active.status === Status.Finished;
  }

  public viewpoint(): Viewpoint {
    return new Viewpoint(this.board);
  }

  public chooseHero(hero: Hero): void {
    this.board.active.chooseHero(this.board, hero);
    this.passTurn();
  }

  public playCard(card: CardName, aim: Aim): void {
    this.board.active.playCard(this.board, card, aim);
    this.checkVictory();
  }

  public usePower(aim: Aim): void {
    this.board.active.usePower(this.board, aim);
    this.checkVictory();
  }

  public attack(attackerSlot: number, target: Target): void {
    this.board.active.attack(this.board, attackerSlot, target);
    this.checkVictory();
  }

  public endTurn(): void {
    this.board.active.endTurn(this.board);
    this.passTurn();
  }

  protected passTurn(): void {
    this.board.switchPlayer();
    this.board.active.startTurn(this.board);
  }

  /** The game stops as soon as a hero is dead, even in the middle of a turn. */
  protected checkVictory(): void {
    if (this.board.hasDeadHero()) this.finish();
  }

  protected finish(): void {
    this.board.announce({ kind: 'game-ended', seat: this.board.active.seat, winner: this.board.winner() });
    for (const player of this.board.players) player.finish();
  }
}
