import { inject, injectable, type ServiceIdentifier } from 'inversify';
import { Game } from '../../model/pookemon/Game.js';
import { IllegalMove } from '../../model/pookemon/phases/IllegalMove.js';
import type { PlayerStrategy } from '../../model/pookemon/strategies/PlayerStrategy.js';
import { GAME_VIEW, type GameView } from '../../view/pookemon/GameView.js';

/** The token of the strategy that plays when the human types an empty line. */
export const DEFAULT_STRATEGY: ServiceIdentifier<PlayerStrategy> = Symbol('DefaultStrategy');

/**
 * @pattern MVC Controller
 * Turns a typed line into a move. It holds no rule: the model says whether the move is allowed.
 */
@injectable()
export class MoveController {
  public constructor(
    @inject(Game) protected readonly game: Game,
    @inject(GAME_VIEW) protected readonly view: GameView,
    @inject(DEFAULT_STRATEGY) private readonly strategy: PlayerStrategy,
  ) {}

  /** Returns whether a move was played. If none was, the view has said why. */
  public obey(line: string): boolean {
    try {
      return this.play(line);
    } catch (error) {
      if (!(error instanceof IllegalMove)) throw error;
      this.view.showRefusal(error.refusal);
      return false;
    }
  }

  protected play(line: string): boolean {
    const [first, second] = this.positionsIn(line);
    if (line === '') this.game.playWith(this.strategy);
    else if (line === 'fin') this.game.endTurn();
    else if (first !== undefined && second !== undefined) this.game.attack(first, second);
    else if (first !== undefined) this.game.place(first);
    else {
      this.view.showMisreading();
      return false;
    }
    return true;
  }

  /** Those of a line made of one number or two. The player counts from 1, and the model from 0. */
  private positionsIn(line: string): number[] {
    return /^\d+(\s+\d+)?$/.test(line) ? line.split(/\s+/).map((word) => Number(word) - 1) : [];
  }
}
