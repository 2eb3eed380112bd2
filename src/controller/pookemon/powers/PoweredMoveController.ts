import { inject, injectable } from 'inversify';
import { IllegalPower } from '../../../model/pookemon/powers/IllegalPower.js';
import { PoweredGame } from '../../../model/pookemon/powers/PoweredGame.js';
import type { PlayerStrategy } from '../../../model/pookemon/strategies/PlayerStrategy.js';
import { POWERED_VIEW, type PoweredView } from '../../../view/pookemon/powers/PoweredView.js';
import { DEFAULT_STRATEGY, MoveController } from '../MoveController.js';

/**
 * @pattern MVC Controller
 * Reads the lines that are about powers, and leaves the others to the controller of Phase 1.
 */
@injectable()
export class PoweredMoveController extends MoveController {
  public constructor(
    @inject(PoweredGame) protected override readonly game: PoweredGame,
    @inject(POWERED_VIEW) protected override readonly view: PoweredView,
    @inject(DEFAULT_STRATEGY) strategy: PlayerStrategy,
  ) {
    super(game, view, strategy);
  }

  public override obey(line: string): boolean {
    if (line === 'pouvoirs') {
      this.view.showGlossary();
      return false;
    }
    try {
      return super.obey(line);
    } catch (error) {
      if (!(error instanceof IllegalPower)) throw error;
      this.view.showPowerRefusal(error.refusal);
      return false;
    }
  }

  protected override play(line: string): boolean {
    const user = /^p\s*(\d+)$/.exec(line)?.[1];
    const isPick = this.game.choice() !== null && /^\d+$/.test(line);

    if (user !== undefined) this.game.usePower(Number(user) - 1);
    else if (isPick) this.game.pick(Number(line) - 1);
    else if (line === 'ok') this.game.stopPicking();
    else if (line === 'annuler') this.game.cancelPower();
    else return super.play(line);
    return true;
  }
}
