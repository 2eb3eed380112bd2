import type { AttackPhase } from '../../phases/AttackPhase.js';
import { PlacementPhase } from '../../phases/PlacementPhase.js';
import type { Board } from '../../table/Board.js';
import type { PoweredPhases } from './PoweredPhases.js';
import type { PowersPhase } from './PowersPhase.js';

/** Takes the place of `PlacementPhase`, to lead to the powers before the attacks. */
export class PoweredPlacementPhase extends PlacementPhase {
  public constructor(
    board: Board,
    protected override readonly phases: PoweredPhases,
  ) {
    super(board, phases);
  }

  /**
   * @guard Powers plus rien à placer, et un pouvoir utilisable
   * @guard Attack plus rien à placer
   */
  public override advance(): PlacementPhase | PowersPhase | AttackPhase {
    const arePowersNext = !this.board.active.mustPlace() && this.phases.powers.usableSlots().length > 0;
    return arePowersNext ? this.phases.powers : super.advance();
  }
}
