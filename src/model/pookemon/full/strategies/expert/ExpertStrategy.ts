import { inject, injectable } from 'inversify';
import type { Decision, GameStrategy, Situation } from '../../../../core/GameStrategy.js';
import { itemAt } from '../../../../core/lists.js';
import type { PookemonTypes } from '../../PookemonTypes.js';
import { PowerChooser } from '../powers/PowerChooser.js';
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
    @inject(PowerChooser) private readonly powers: PowerChooser,
  ) {}

  public decide(situation: Situation<PookemonTypes>): Decision<PookemonTypes> {
    const { view, moves } = situation;
    if (moves.some(({ kind }) => kind === 'place')) {
      const { name, isDecoy } = this.placements.choose(view);
      return { move: { kind: 'place', name }, reason: { kind: isDecoy ? 'decoy' : 'best-matchup' } };
    }

    const power = this.powers.choose(situation);
    if (power !== null) return power;

    const attacks = moves.filter((move) => move.kind === 'attack');
    if (attacks.length === 0)
      return { move: itemAt(moves, moves.length - 1), reason: { kind: 'no-attack-left' } };
    const { first, threat, eliminates } = this.attacks.plan(attacks, view);
    return { move: first, reason: { kind: 'best-plan', threat: Math.round(threat), eliminates } };
  }
}
