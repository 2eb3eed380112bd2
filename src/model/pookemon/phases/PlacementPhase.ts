import { inject, injectable } from 'inversify';
import type { Board } from '../Board.js';
import { Phase } from '../Phase.js';
import { PowerReferee } from '../powers/PowerReferee.js';
import { FieldFillingPhase } from './FieldFillingPhase.js';

/**
 * @pattern State ConcreteState
 * Every empty slot must be filled while the hand lasts, and nothing else is accepted until then.
 */
@injectable()
export class PlacementPhase extends FieldFillingPhase {
  public readonly name: Phase = Phase.Placement;

  public constructor(@inject(PowerReferee) private readonly referee: PowerReferee) {
    super();
  }

  /**
   * @guard Powers all placed, a power is usable
   * @guard Attack all placed, no power is usable
   */
  public advance(board: Board): Phase.Placement | Phase.Powers | Phase.Attack {
    if (board.active.mustPlace()) return Phase.Placement;
    return board.involvesPowers && this.referee.allowsAny(board) ? Phase.Powers : Phase.Attack;
  }
}
