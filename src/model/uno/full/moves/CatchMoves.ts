import type { CatchPhase } from '../../phases/CatchPhase.js';
import type { RoundPhase } from '../../phases/RoundPhase.js';
import type { Move } from '../Move.js';
import type { UnoRefusal } from '../UnoRefusal.js';
import { PhaseMoves } from './PhaseMoves.js';

export class CatchMoves extends PhaseMoves<CatchPhase> {
  public override legalMoves(): Move[] {
    return [{ kind: 'catch' }, { kind: 'pass' }];
  }

  public override refusalOf(move: Move): UnoRefusal | null {
    return move.kind === 'catch' || move.kind === 'pass' ? null : { kind: 'catch-or-pass' };
  }

  public override play(move: Move): RoundPhase {
    return move.kind === 'catch' ? this.phase.catchOut() : this.phase.letGo();
  }
}
