import { inject, injectable, multiInject, type ServiceIdentifier } from 'inversify';
import type { Observer } from '../../patterns/observer/Observer.js';
import type { Chance } from '../core/Chance.js';
import type { BoardEvent } from './BoardEvent.js';
import { Phases } from './phases/Phases.js';
import type { RoundPhase } from './phases/RoundPhase.js';
import type { Player } from './players/Player.js';
import type { Rules } from './rules/Rules.js';
import { BOARD, type Board } from './table/Board.js';

/** The token of the board's observers: Inversify hands the game all that are bound to it. */
export const BOARD_OBSERVER: ServiceIdentifier<Observer<BoardEvent>> = Symbol('BoardObserver');

/**
 * A game of UNO, in as many rounds as it takes.
 *
 * @pattern State Context
 * Lets the current phase ask its question, and never asks which phase that is.
 * @pattern Singleton Client
 * Is handed the one board, as the phases are: only the wiring calls `getInstance`.
 * @pattern MVC Model
 * The only door to the rules: answers come in through the players, and events go out.
 */
@injectable()
export class Game {
  protected phase: RoundPhase;

  public constructor(
    @inject(BOARD) protected readonly board: Board,
    @inject(Phases) protected readonly phases: Phases,
    @multiInject(BOARD_OBSERVER) observers: readonly Observer<BoardEvent>[],
  ) {
    this.phase = phases.deal;
    for (const observer of observers) board.attach(observer);
  }

  public isOver(): boolean {
    return this.phase === this.phases.gameOver;
  }

  public start(players: readonly Player[], rules: Rules, chance: Chance): void {
    this.board.setUp(players, rules, chance);
    this.enter(this.phases.deal);
  }

  /** Asks whoever must act, and plays their answer. An illegal one throws `IllegalMove`, and changes nothing. */
  public async playNextMove(): Promise<void> {
    this.enter(await this.phase.ask());
  }

  /** The phases follow one another, until one of them needs an answer. */
  protected enter(phase: RoundPhase): void {
    this.phase = phase;
    const next = phase.advance();
    if (next !== phase) this.enter(next);
  }
}
