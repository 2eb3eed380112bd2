import type { Move } from '../../Move.js';
import type { Position } from './Position.js';
import type { PositionScore } from './PositionScore.js';

/** How many lines are followed at each depth. */
const BEAM_WIDTH = 3;

/** The moves that one plan may try. On a crowded board it then sees only the next few moves. */
const BUDGET = 600;

/** What each point of mana, or of attack that is still ready, is expected to add to a score. */
const SCORE_TO_COME = 0.5;

/** A series of moves: the first of them, where they lead, the score there, and the score that it may grow to. */
export type Plan = Readonly<{ first: Move; end: Position; score: number; promise: number }>;

/** Plans the rest of a turn by beam search: it tries every move, keeps the most promising few, and goes on from those. */
export class TurnPlanner {
  private tries = 0;

  public constructor(private readonly positionScore: PositionScore) {}

  /** The best plan that starts with one of these moves, or `null` if there is no move. */
  public plan(position: Position, moves: readonly Move[]): Plan | null {
    let best: Plan | null = null;
    let plans = moves.map((move) => this.extend(position, move, move));
    while (plans.length > 0) {
      for (const plan of plans) if (best === null || plan.score > best.score) best = plan;
      const followed = this.tries < BUDGET ? this.mostPromising(plans) : [];
      plans = followed.flatMap(({ first, end }) => end.moves.map((move) => this.extend(end, move, first)));
    }
    return best;
  }

  private extend(position: Position, move: Move, first: Move): Plan {
    this.tries++;
    const end = position.after(move);
    const score = this.positionScore.of(end);
    return { first, end, score, promise: score + SCORE_TO_COME * (end.ally.mana + end.readyAttack()) };
  }

  /** Plans of equal promise are taken for one: they are nearly always the same moves in another order. */
  private mostPromising(plans: readonly Plan[]): Plan[] {
    return plans
      .toSorted((first, second) => second.promise - first.promise)
      .filter((plan, rank, sorted) => plan.promise !== sorted[rank - 1]?.promise)
      .slice(0, BEAM_WIDTH);
  }
}
