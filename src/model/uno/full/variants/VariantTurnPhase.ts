import type { Phases } from '../../phases/Phases.js';
import { TurnPhase } from '../../phases/TurnPhase.js';
import type { Board } from '../../table/Board.js';
import type { RuleOptions } from './VariantRules.js';

/** A turn under `free-pass` or `draw-until-playable`. */
export class VariantTurnPhase extends TurnPhase {
  public constructor(
    board: Board,
    phases: Phases,
    private readonly options: RuleOptions,
  ) {
    super(board, phases);
  }

  public override mayDraw(): boolean {
    return super.mayDraw() && !(this.options.drawsUntilPlayable && this.playableCards().length > 0);
  }

  public override mayPass(): boolean {
    return this.options.allowsFreePass || super.mayPass();
  }
}
