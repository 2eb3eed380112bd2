import { inject, injectable } from 'inversify';
import { itemAt } from '../../model/core/lists.js';
import type { Board } from '../../model/pacman/board/Board.js';
import { BOARD_FACTORY, type BoardFactory } from '../../model/pacman/board/BoardFactory.js';
import { FRAMES_PER_SECOND } from '../../model/pacman/board/BoardPart.js';
import { BoardState } from '../../model/pacman/board/BoardState.js';
import { GameAction, STEERING } from '../../model/pacman/board/GameAction.js';
import type { Direction } from '../../model/pacman/maze/Direction.js';
import { GameType } from '../../model/pacman/maze/GameType.js';
import { BoardInitialisationError } from '../../model/pacman/maze/MazeFault.js';
import { type Display, DISPLAY } from '../../view/core/realtime/Display.js';
import type { Controls } from '../../view/pacman/Controls.js';
import { PAC_MAN_VIEW, PacManLayout, type PacManView } from '../../view/pacman/PacManView.js';
import { GameLoop } from '../core/realtime/GameLoop.js';
import { SimpleController } from './SimpleController.js';

const LAYOUTS: Readonly<Record<BoardState, PacManLayout>> = {
  [BoardState.Initial]: PacManLayout.Init,
  [BoardState.Started]: PacManLayout.GameOn,
  [BoardState.LevelOver]: PacManLayout.LevelOver,
  [BoardState.LifeOver]: PacManLayout.LifeOver,
  [BoardState.GameOver]: PacManLayout.GameOver,
};

/**
 * @pattern MVC Controller
 * Adds a view and a clock to the controller that has none: keys and passing time both become actions.
 * @pattern DependencyInjection Client
 * Is handed its boards, its view and its clock, so that a test can give it others.
 */
@injectable()
export class VisualController<B extends Board> extends SimpleController<B> implements Controls {
  /** @composition */
  private readonly loop: GameLoop = new GameLoop(FRAMES_PER_SECOND);
  private heldDirection: Direction | null = null;

  public constructor(
    @inject(BOARD_FACTORY) boards: BoardFactory<B>,
    @inject(PAC_MAN_VIEW) private readonly view: PacManView<B>,
    @inject(DISPLAY) private readonly display: Display,
  ) {
    super(boards);
  }

  public override initialize(): void {
    super.initialize();
    this.view.setController(this);
    this.view.setBoard(this.getBoard());
    this.view.initialize();
    this.refreshView();
    this.display.onFrame((milliseconds) => {
      this.passTime(milliseconds);
    });
    this.display.onHidden(() => {
      this.attempt(GameAction.Pause);
    });
  }

  public override initializeNewGame(): void {
    super.initializeNewGame();
    this.view.setBoard(this.getBoard());
    this.refreshView();
  }

  public override receiveAction(action: GameAction): void {
    super.receiveAction(action);
    this.refreshView();
  }

  public press(direction: Direction): void {
    this.heldDirection = direction;
    this.attempt(GameAction.Start);
    this.attempt(STEERING[direction]);
  }

  public release(direction: Direction): void {
    if (this.heldDirection === direction) this.heldDirection = null;
  }

  /** A game that stands still allows one action, and a game that runs can be paused. */
  public pauseOrGoOn(): void {
    const allowed = this.getAllowedActions();
    this.receiveAction(allowed.includes(GameAction.Pause) ? GameAction.Pause : itemAt(allowed, 0));
  }

  /** A file that is no maze leaves the game as it is. */
  public openMaze(text: string): void {
    const before = this.getGameType();
    try {
      this.setGameType(GameType.fromFile(text));
      this.initializeNewGame();
    } catch (error) {
      if (!(error instanceof BoardInitialisationError)) throw error;
      this.setGameType(before);
      this.attempt(GameAction.Pause);
      this.view.showFault(error.fault);
    }
  }

  /** The rules forget an intention at the first centre where it fails, so a key that is held asks again. */
  private passTime(milliseconds: number): void {
    for (let frames = this.loop.ticksDue(milliseconds); frames > 0; frames--) {
      if (!this.getAllowedActions().includes(GameAction.NextFrame)) return;
      // Through `super`, which draws nothing: the frame that follows does.
      if (this.heldDirection !== null) super.receiveAction(STEERING[this.heldDirection]);
      this.receiveAction(GameAction.NextFrame);
    }
  }

  private attempt(action: GameAction): void {
    if (this.getAllowedActions().includes(action)) this.receiveAction(action);
  }

  private refreshView(): void {
    this.view.setLayout(this.isPaused ? PacManLayout.Pause : LAYOUTS[this.getBoard().getBoardState()]);
    this.view.update();
  }
}
