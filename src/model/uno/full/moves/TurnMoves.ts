import type { Card } from '../../cards/Card.js';
import type { RoundPhase } from '../../phases/RoundPhase.js';
import type { TurnPhase } from '../../phases/TurnPhase.js';
import type { Move } from '../Move.js';
import type { UnoRefusal } from '../UnoRefusal.js';
import { CardMoves } from './CardMoves.js';

export class TurnMoves extends CardMoves<TurnPhase> {
  public override legalMoves(): Move[] {
    const moves: Move[] = this.plays();
    if (this.phase.mayDraw()) moves.push({ kind: 'draw' });
    if (this.phase.mayPass()) moves.push({ kind: 'pass' });
    return moves;
  }

  public override refusalOf(move: Move): UnoRefusal | null {
    const { phase, board } = this;
    if (move.kind === 'play') return this.refusalToLay(move);
    if (move.kind === 'draw')
      return phase.mayDraw() ? null : { kind: board.canDraw() ? 'must-play' : 'nothing-to-draw' };
    if (move.kind === 'pass')
      return phase.mayPass() ? null : { kind: phase.mayDraw() ? 'must-draw-first' : 'must-play' };
    return this.refuse(move, { kind: 'wrong-colour-choice' });
  }

  public override play(move: Move): RoundPhase {
    if (move.kind === 'play') return this.lay(move);
    return move.kind === 'draw' ? this.phase.draw() : this.phase.pass();
  }

  protected refusalOfCard(card: Card): UnoRefusal | null {
    return this.phase.refusalOf(card);
  }
}
