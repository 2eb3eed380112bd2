import { inject, injectable, type ServiceIdentifier } from 'inversify';
import { Game } from '../../model/pookemon/Game.js';
import type { PlayerStrategy } from '../../model/pookemon/strategies/PlayerStrategy.js';
import { GAME_VIEW, type GameView } from '../../view/pookemon/GameView.js';
import { type Keyboard, KEYBOARD } from '../../view/pookemon/Keyboard.js';
import { Screen } from '../../view/pookemon/Screen.js';
import { MoveController } from './MoveController.js';

/** The token of the strategy that plays the computer's seat. */
export const COMPUTER_STRATEGY: ServiceIdentifier<PlayerStrategy> = Symbol('ComputerStrategy');

/**
 * @pattern MVC Controller
 * The loop of the game: whoever must act plays a move, until the end.
 * @pattern Strategy Context
 * Has the computer play, without knowing which strategy it was given.
 * @pattern DependencyInjection Client
 * Creates none of its collaborators: they come through its constructor, so a test can replace any of them.
 */
@injectable()
export class GameController {
  public constructor(
    @inject(Game) private readonly game: Game,
    @inject(GAME_VIEW) private readonly view: GameView,
    @inject(KEYBOARD) private readonly keyboard: Keyboard,
    @inject(MoveController) private readonly moves: MoveController,
    @inject(COMPUTER_STRATEGY) private readonly computer: PlayerStrategy,
  ) {}

  public async run(): Promise<void> {
    this.game.start();
    let isStaying = true;
    while (isStaying && !this.game.isOver()) {
      if (this.game.activeSeat === Screen.HUMAN) isStaying = await this.askForMove();
      else this.game.playWith(this.computer);
    }

    if (isStaying) this.view.showEnding(this.game.viewpoint(Screen.HUMAN));
    else this.view.showGoodbye();
    this.keyboard.close();
  }

  /** Asks until a move is played. Returns false if the human leaves instead. */
  private async askForMove(): Promise<boolean> {
    this.view.showBoard(this.game.viewpoint(Screen.HUMAN));
    let hasPlayed = false;
    while (!hasPlayed) {
      this.view.showInstructions(this.game.phaseName);
      const line = (await this.keyboard.readLine())?.trim().toLowerCase();
      if (line === undefined || line === 'quitter') return false;
      hasPlayed = this.moves.obey(line);
    }
    return true;
  }
}
