import type { Card } from '../../cards/Card.js';
import type { RoundPhase } from '../../phases/RoundPhase.js';
import type { Move } from '../Move.js';
import type { UnoRefusal } from '../UnoRefusal.js';
import type { JumpInPhase } from '../variants/JumpInPhase.js';
import { CardMoves } from './CardMoves.js';

export class JumpInMoves extends CardMoves<JumpInPhase> {
  public override legalMoves(): Move[] {
    return this.phase.jumper() ? [...this.plays(), { kind: 'pass' }] : [];
  }

  public override refusalOf(move: Move): UnoRefusal | null {
    if (move.kind === 'play') return this.refusalToLay(move);
    if (move.kind === 'pass') return null;
    return this.refuse(move, { kind: 'twin-or-pass', card: this.board.pending.card.name });
  }

  /** The first card's effect is lost, but not the stack that it stood on. */
  public override play(move: Move): RoundPhase {
    if (move.kind !== 'play') return this.phases.challenge;
    this.board.cover(this.phase.actor.seat, 'jumped-in', this.board.pending.extraDraws);
    return this.lay(move);
  }

  protected refusalOfCard(card: Card): UnoRefusal | null {
    const twin = this.board.pending.card.name;
    return card.name === twin ? null : { kind: 'twin-or-pass', card: twin };
  }
}
