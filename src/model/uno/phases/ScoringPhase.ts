import type { Seat } from '../../core/Seat.js';
import type { DealPhase } from './DealPhase.js';
import type { GameOverPhase } from './GameOverPhase.js';
import { RoundPhase } from './RoundPhase.js';

/**
 * @pattern State ConcreteState
 * Whoever went out scores the cards left in the other hands.
 */
export class ScoringPhase extends RoundPhase {
  /** @guard GameOver score atteint */
  public advance(): DealPhase | GameOverPhase {
    const winner = this.board.players.find((player) => player.hand.size === 0);
    const score = winner === undefined ? this.recordBlockedRound() : this.recordWin(winner.seat);
    return this.board.rules.isGameOver(score) ? this.phases.gameOver : this.phases.deal;
  }

  /** Returns the winner's score. */
  private recordWin(winner: Seat): number {
    const { players, scores } = this.board;
    const round = scores.round;
    const points = players.reduce((total, player) => total + player.hand.points(), 0);
    scores.record({ winner, points });
    this.board.announce({ kind: 'round-won', seat: winner, round, points, score: scores.scoreOf(winner) });
    return scores.scoreOf(winner);
  }

  /** Nobody scores. */
  private recordBlockedRound(): number {
    const round = this.board.scores.round;
    this.board.scores.record({ winner: null, points: 0 });
    this.board.announce({ kind: 'round-blocked', round });
    return 0;
  }
}
