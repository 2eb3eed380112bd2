import type { Card } from '../../cards/Card.js';
import type { DrawnPhase } from '../../phases/DrawnPhase.js';
import type { RoundPhase } from '../../phases/RoundPhase.js';
import type { Move } from '../Move.js';
import type { UnoRefusal } from '../UnoRefusal.js';
import { CardMoves } from './CardMoves.js';

export class DrawnMoves extends CardMoves<DrawnPhase> {
  public override legalMoves(): Move[] {
    return this.mustPlay() ? this.plays() : [...this.plays(), { kind: 'pass' }];
  }

  public override refusalOf(move: Move): UnoRefusal | null {
    if (move.kind === 'play') return this.refusalToLay(move);
    if (move.kind !== 'pass') return this.refuse(move, { kind: 'already-drawn' });
    return this.mustPlay() ? { kind: 'must-play' } : null;
  }

  public override play(move: Move): RoundPhase {
    return move.kind === 'play' ? this.lay(move) : this.phase.keep();
  }

  /** The drawn card, if it must be played and there is one way to play it: nobody is asked then. */
  public forcedMove(): Move | undefined {
    const [only, other] = this.mustPlay() ? this.plays() : [];
    return other === undefined ? only : undefined;
  }

  protected refusalOfCard(card: Card): UnoRefusal | null {
    return this.phase.refusalOf(card);
  }

  private mustPlay(): boolean {
    return this.board.options.mustPlayDrawnCard && this.refusalOfCard(this.board.active.hand.last) === null;
  }
}
