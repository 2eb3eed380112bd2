import { inject, injectable } from 'inversify';
import type { Decision, GameStrategy, Situation } from '../../../core/GameStrategy.js';
import { itemAt } from '../../../core/lists.js';
import type { PookemonTypes } from '../../PookemonTypes.js';
import type { PositionScore } from '../powers/PositionScore.js';
import { PowerTrial } from '../powers/PowerTrial.js';
import { StrengthScore } from '../powers/StrengthScore.js';
import { AttackPlanner } from './AttackPlanner.js';
import { PlacementJudge } from './PlacementJudge.js';

/**
 * @pattern Strategy ConcreteStrategy
 * The strongest opponent, and the one that gives hints. It sees no more than a human in its seat would.
 */
@injectable()
export class ExpertStrategy implements GameStrategy<PookemonTypes> {
  public constructor(
    @inject(PlacementJudge) private readonly placements: PlacementJudge,
    @inject(AttackPlanner) private readonly attacks: AttackPlanner,
    @inject(StrengthScore) private readonly score: PositionScore,
  ) {}

  public decide({ view, moves, random }: Situation<PookemonTypes>): Decision<PookemonTypes> {
    if (moves.some(({ kind }) => kind === 'place')) {
      const { name, isDecoy } = this.placements.choose(view);
      return { move: { kind: 'place', name }, reason: { kind: isDecoy ? 'decoy' : 'best-matchup' } };
    }

    const powers = moves.filter(({ kind }) => kind === 'use-power' || kind === 'pick');
    if (powers.length > 0) {
      const { move, gain } = new PowerTrial(view, this.score, random).best(powers);
      if (powers.length === moves.length) return { move, reason: { kind: 'best-pick' } };
      if (gain > 0) return { move, reason: { kind: 'helpful-power' } };
    }

    const attacks = moves.filter((move) => move.kind === 'attack');
    if (attacks.length === 0)
      return { move: itemAt(moves, moves.length - 1), reason: { kind: 'no-attack-left' } };
    const { first, threat, eliminates } = this.attacks.plan(attacks, view);
    return { move: first, reason: { kind: 'best-plan', threat: Math.round(threat), eliminates } };
  }
}
