import type { Board } from '../../model/pacman/board/Board.js';
import type { BoardFactory } from '../../model/pacman/board/BoardFactory.js';
import { ALLOWED_ACTIONS, GameAction, STEERING } from '../../model/pacman/board/GameAction.js';
import { DIRECTIONS } from '../../model/pacman/maze/Direction.js';
import { GameType } from '../../model/pacman/maze/GameType.js';
import type { Controller } from './Controller.js';
import { ForbiddenActionError } from './ForbiddenActionError.js';

/**
 * @pattern MVC Controller
 * The controller with no view and no clock: a test plays a whole game through it.
 */
export class SimpleController<B extends Board> implements Controller<B> {
  protected isPaused: boolean = false;
  private gameType: GameType = GameType.CLASSIC;
  private board: B;

  public constructor(private readonly boards: BoardFactory<B>) {
    this.board = boards.createBoard(this.gameType);
  }

  public initialize(): void {
    this.board.initialize();
  }

  public initializeNewGame(): void {
    this.board = this.boards.createBoard(this.gameType);
    this.board.initialize();
    this.isPaused = false;
  }

  public getGameType(): GameType {
    return this.gameType;
  }

  public setGameType(gameType: GameType): void {
    this.gameType = gameType;
  }

  public getBoard(): B {
    return this.board;
  }

  public receiveAction(action: GameAction): void {
    if (!this.getAllowedActions().includes(action)) throw new ForbiddenActionError(action);
    const direction = DIRECTIONS.find((other) => STEERING[other] === action);
    if (direction !== undefined) this.board.getPacMan().setIntention(direction);
    else if (action === GameAction.NextFrame) this.board.nextFrame();
    else if (action === GameAction.Start) this.board.start();
    else if (action === GameAction.NextLevel) this.board.initializeNewLevel();
    else if (action === GameAction.NewLife) this.board.initializeNewLife();
    else if (action === GameAction.NewGame) this.initializeNewGame();
    else this.isPaused = action === GameAction.Pause;
  }

  /** A pause accepts nothing but its end. */
  protected getAllowedActions(): readonly GameAction[] {
    return this.isPaused ? [GameAction.Resume] : ALLOWED_ACTIONS[this.board.getBoardState()];
  }
}
