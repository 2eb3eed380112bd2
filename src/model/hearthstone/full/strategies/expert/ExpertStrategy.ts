import { inject, injectable } from 'inversify';
import type { Decision, GameStrategy, Situation } from '../../../../core/GameStrategy.js';
import { itemAt } from '../../../../core/lists.js';
import { isSameData } from '../../../../core/plainData.js';
import type { HearthstoneTypes } from '../../HearthstoneTypes.js';
import type { Move } from '../../Move.js';
import type { Reason } from '../../Reason.js';
import { HERO_SLOT } from '../../../Target.js';
import { LethalSearch } from './LethalSearch.js';
import { Position } from './Position.js';
import { PositionScore } from './PositionScore.js';
import { TurnPlanner } from './TurnPlanner.js';

/**
 * Tries its moves on an imagined copy of the game, and plays
 * 1. the first move of a line that wins this turn, if there is one;
 * 2. else the first move of its best plan for the turn, if that raises its score;
 * 3. else the end of the turn.
 *
 * @pattern Strategy ConcreteStrategy
 * The default opponent, and the move that the prompt suggests to a human.
 */
@injectable()
export class ExpertStrategy implements GameStrategy<HearthstoneTypes> {
  public constructor(@inject(PositionScore) private readonly score: PositionScore) {}

  public decide({ view, moves, random }: Situation<HearthstoneTypes>): Decision<HearthstoneTypes> {
    if (view.ally.hero === null) return { move: random.pick(moves), reason: { kind: 'chance' } };
    const now = new Position(view.imagine(random), view.seatToAct);
    // A human who has typed the start of a move leaves only its possible endings to choose among.
    const mayPass = moves.some((move) => move.kind === 'end-turn');
    const options = now.moves.filter((move) => mayPass || moves.some((other) => isSameData(move, other)));

    const line = new LethalSearch().find(now, options);
    if (line !== null) return { move: itemAt(line, 0), reason: { kind: 'lethal', moves: line.length } };

    const plan = new TurnPlanner(this.score).plan(now, options);
    if (plan !== null && plan.score > this.score.of(now))
      return { move: plan.first, reason: this.reasonFor(plan.first) };
    const move = mayPass ? itemAt(moves, moves.length - 1) : (plan?.first ?? itemAt(moves, 0));
    return { move, reason: { kind: 'nothing-to-gain' } };
  }

  private reasonFor(move: Move): Reason {
    if (move.kind !== 'attack') return { kind: 'best-use-of-mana' };
    return { kind: move.target.slot === HERO_SLOT ? 'pressure' : 'best-trade' };
  }
}
