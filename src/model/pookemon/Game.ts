import { inject, injectable, multiInject, type ServiceIdentifier } from 'inversify';
import type { Observer } from '../../patterns/observer/Observer.js';
import type { Seat } from '../core/Seat.js';
import { PhaseName } from './phases/PhaseName.js';
import { Phases } from './phases/Phases.js';
import type { TurnPhase } from './phases/TurnPhase.js';
import type { PlayerStrategy } from './strategies/PlayerStrategy.js';
import { Board } from './table/Board.js';
import type { BoardEvent } from './table/BoardEvent.js';
import { Viewpoint } from './table/Viewpoint.js';

/** The token of the board's observers: Inversify hands the game all that are bound to it. */
export const BOARD_OBSERVER: ServiceIdentifier<Observer<BoardEvent>> = Symbol('BoardObserver');

/**
 * A game of POOkemon. A move is played for the active player; an illegal one throws `IllegalMove`.
 *
 * @pattern State Context
 * Hands every move to the current phase, which decides whether it is allowed and what comes next.
 * @pattern MVC Model
 * The only door to the rules: moves come in, events and viewpoints go out.
 */
@injectable()
export class Game {
  protected phase: TurnPhase;

  public constructor(
    @inject(Board) private readonly board: Board,
    @inject(Phases) phases: Phases,
    @multiInject(BOARD_OBSERVER) observers: readonly Observer<BoardEvent>[],
  ) {
    this.phase = phases.deal;
    for (const observer of observers) board.attach(observer);
  }

  public get phaseName(): PhaseName {
    return this.phase.name;
  }

  public get activeSeat(): Seat {
    return this.board.active.seat;
  }

  public isOver(): boolean {
    return this.phase.name === PhaseName.GameOver;
  }

  public viewpoint(seat: Seat): Viewpoint {
    return new Viewpoint(this.board, seat);
  }

  public start(): void {
    this.enter(this.phase);
  }

  public place(card: number): void {
    this.enter(this.phase.place(card));
  }

  public attack(attackerSlot: number, targetSlot: number): void {
    this.enter(this.phase.attack(attackerSlot, targetSlot));
  }

  public endTurn(): void {
    this.enter(this.phase.endTurn());
  }

  public playWith(strategy: PlayerStrategy): void {
    this.enter(this.phase.playWith(strategy));
  }

  /** The phases follow one another, until one of them waits for a move. */
  protected enter(phase: TurnPhase): void {
    this.phase = phase;
    const next = phase.advance();
    if (next !== phase) this.enter(next);
  }
}
