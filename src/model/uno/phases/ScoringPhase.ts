import { injectable } from 'inversify';
import { Phase } from '../Phase.js';
import type { Board } from '../table/Board.js';
import { RoundPhase } from './RoundPhase.js';

/**
 * @pattern State ConcreteState
 * Whoever went out scores the cards left in the other hands.
 */
@injectable()
export class ScoringPhase extends RoundPhase {
  public readonly name: Phase = Phase.Scoring;

  /** @guard GameOver score atteint, ou manche unique */
  public override advance({ players, scores, rules, events }: Board): Phase.Deal | Phase.GameOver {
    const { round } = scores;
    const winner = players.find(({ hand }) => hand.size === 0)?.seat ?? null;
    if (winner === null) {
      scores.record({ winner, points: 0 });
      events.notify({ kind: 'round-blocked', round });
    } else {
      const points = players.reduce((total, { hand }) => total + hand.points(), 0);
      scores.record({ winner, points });
      events.notify({ kind: 'round-won', seat: winner, round, points, score: scores.scoreOf(winner) });
    }
    return rules.isGameOver(winner === null ? 0 : scores.scoreOf(winner)) ? Phase.GameOver : Phase.Deal;
  }
}
