import type { DrawPhase } from './DrawPhase.js';
import { FieldFillingPhase } from './FieldFillingPhase.js';
import { PhaseName } from './PhaseName.js';

/**
 * @pattern State ConcreteState
 * Before the first turn, the first player fills their field, then the second does.
 */
export class OpeningPhase extends FieldFillingPhase {
  public readonly name = PhaseName.Opening;

  /** @guard Draw les deux terrains sont garnis */
  public advance(): this | DrawPhase {
    const isFirstPlayer = this.board.active.seat === this.board.firstSeat;
    if (isFirstPlayer && !this.board.active.mustPlace()) this.board.switchPlayer();
    if (this.board.active.mustPlace()) return this;

    this.board.nextTurn();
    return this.phases.draw;
  }
}
