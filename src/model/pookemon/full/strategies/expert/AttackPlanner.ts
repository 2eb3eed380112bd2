import { inject, injectable } from 'inversify';
import { itemAt, lowest } from '../../../../core/lists.js';
import type { CardFace } from '../../CardFace.js';
import type { AttackMove } from '../../Move.js';
import type { PookemonSeatView } from '../../PookemonSeatView.js';
import { type Weights, WEIGHTS } from './Weights.js';

/** The first attack of the best plan for the turn, and what that plan does to its target. */
export type AttackPlan = Readonly<{ first: AttackMove; threat: number; eliminates: boolean }>;

type Target = Readonly<{ health: number; threat: number }>;
type Blow = Readonly<{ move: AttackMove; damage: number }>;

/**
 * Chooses the turn's attacks together, by trying every way of giving each attacker a target.
 * Damage counts for as much as its target threatens. So harmless enemies are left in their slots, where they keep
 * better cards out, and no damage is wasted on an enemy that is already down.
 */
@injectable()
export class AttackPlanner {
  public constructor(@inject(WEIGHTS) private readonly weights: Weights) {}

  public plan(attacks: readonly AttackMove[], view: PookemonSeatView): AttackPlan {
    const mine = view.allies.filter((ally) => ally !== null);
    const targets = view.enemies.map((enemy) => ({
      health: enemy?.health ?? 0,
      threat: enemy ? this.threatOf(enemy, mine) : 0,
    }));
    const { handSize, deckSize } = view.side(1 - view.seatToAct);
    const bonus = handSize + deckSize > 0 ? this.weights.elimination : this.weights.lastElimination;

    const blows = attacks.map((move) => {
      const damage = view.ally(move.attacker).damageAgainst(view.enemy(move.target));
      return { move, damage };
    });
    const best = lowest(this.combinations(blows), (each) => -this.score(each, targets, bonus));
    const plan = itemAt(best, 0);

    const first = itemAt(plan, 0).move;
    const { health, threat } = itemAt(targets, first.target);
    return { first, threat, eliminates: this.damageTo(first.target, plan) >= health };
  }

  /** What an enemy deals with one attack, on average over those that face it. An attacker is one of them. */
  private threatOf(enemy: CardFace, facing: readonly CardFace[]): number {
    return facing.reduce((total, target) => total + enemy.damageAgainst(target), 0) / facing.length;
  }

  /** Every list that has one blow of each attacker. */
  private combinations(blows: readonly Blow[]): Blow[][] {
    const attacker = blows[0]?.move.attacker;
    if (attacker === undefined) return [[]];
    const rests = this.combinations(blows.filter(({ move }) => move.attacker !== attacker));
    const own = blows.filter(({ move }) => move.attacker === attacker);
    const plans: Blow[][] = [];
    for (const blow of own) for (const rest of rests) plans.push([blow, ...rest]);
    return plans;
  }

  private score(plan: readonly Blow[], targets: readonly Target[], eliminationBonus: number): number {
    return targets.reduce((total, { health, threat }, slot) => {
      const damage = this.damageTo(slot, plan);
      const useful = health > 0 && damage >= health ? health + eliminationBonus : damage;
      return total + useful * (threat + this.weights.baseThreat);
    }, 0);
  }

  private damageTo(slot: number, plan: readonly Blow[]): number {
    return plan.reduce((total, { move, damage }) => (move.target === slot ? total + damage : total), 0);
  }
}
