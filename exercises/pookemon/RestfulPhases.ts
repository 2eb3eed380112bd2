import type { EndOfTurnPhase } from '../../src/model/pookemon/phases/EndOfTurnPhase.js';
import { Phases } from '../../src/model/pookemon/phases/Phases.js';
import type { Board } from '../../src/model/pookemon/table/Board.js';
import { RestPhase } from './RestPhase.js';

export class RestfulPhases extends Phases {
  public override readonly endOfTurn: EndOfTurnPhase;

  public constructor(board: Board) {
    super(board);
    this.endOfTurn = new RestPhase(board, this);
  }
}
