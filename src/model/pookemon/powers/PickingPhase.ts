import { injectable } from 'inversify';
import type { Board } from '../Board.js';
import type { Move } from '../Move.js';
import { Phase } from '../Phase.js';
import { TurnPhase } from '../phases/TurnPhase.js';
import type { Refusal } from '../Refusal.js';
import { PowerUse } from './PowerUse.js';

/**
 * @pattern State ConcreteState
 * A power that needs several picks gets them one move at a time, and nothing else is accepted until then.
 */
@injectable()
export class PickingPhase extends TurnPhase {
  public readonly name: Phase = Phase.Picking;

  public advance(): Phase.Picking {
    return Phase.Picking;
  }

  public override legalMoves(board: Board): Move[] {
    return this.useOn(board)
      .options()
      .map((name) => ({ kind: 'pick', name }));
  }

  /** @guard Powers last pick */
  public override play(move: Move, board: Board): Phase.Picking | Phase.Powers | Refusal {
    if (move.kind !== 'pick') return { kind: 'must-pick' };
    const use = this.useOn(board);
    return use.answer(move.name) ?? (use.proceed() ? Phase.Powers : Phase.Picking);
  }

  private useOn(board: Board): PowerUse {
    const use = PowerUse.pendingOn(board);
    if (use === null) throw new Error('No power is waiting for a pick');
    return use;
  }
}
