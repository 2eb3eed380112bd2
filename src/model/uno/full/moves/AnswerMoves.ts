import type { Card } from '../../cards/Card.js';
import type { ChallengePhase } from '../../phases/ChallengePhase.js';
import type { RoundPhase } from '../../phases/RoundPhase.js';
import type { Move } from '../Move.js';
import type { UnoRefusal } from '../UnoRefusal.js';
import { CardMoves } from './CardMoves.js';

/** Whoever is about to draw a penalty takes it, challenges a +4 or, with stacking, passes the penalty on. */
export class AnswerMoves extends CardMoves<ChallengePhase> {
  public override legalMoves(): Move[] {
    if (!this.board.hasPending()) return []; // An observer may ask while a bluffer takes the +4 back.
    const moves: Move[] = [...this.plays(), { kind: 'draw' }];
    return this.phase.mayChallenge() ? [...moves, { kind: 'challenge' }] : moves;
  }

  public override refusalOf(move: Move): UnoRefusal | null {
    if (move.kind === 'play') return this.refusalToLay(move);
    if (move.kind === 'draw' || (move.kind === 'challenge' && this.phase.mayChallenge())) return null;
    return this.refuse(move, { kind: 'must-answer', penalty: this.board.penalty });
  }

  public override play(move: Move): RoundPhase {
    if (move.kind !== 'play') return move.kind === 'draw' ? this.phase.accept() : this.phase.challenge();
    this.board.cover(this.phase.actor.seat, 'stacked', this.board.penalty);
    return this.lay(move);
  }

  protected refusalOfCard(card: Card): UnoRefusal | null {
    return this.board.stacks(card) ? null : { kind: 'must-answer', penalty: this.board.penalty };
  }
}
