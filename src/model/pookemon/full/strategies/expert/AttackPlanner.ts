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

/** What some attacks deal to each enemy slot, in all. */
type Plan = Readonly<{ first: AttackMove | null; damages: readonly number[] }>;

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
    const plans = this.combinations(blows, targets.length);
    const plan = itemAt(
      lowest(plans, ({ damages }) => -this.score(damages, targets, bonus)),
      0,
    );

    const first = plan.first ?? itemAt(attacks, 0);
    const { health, threat } = itemAt(targets, first.target);
    return { first, threat, eliminates: itemAt(plan.damages, first.target) >= health };
  }

  /** What an enemy deals with one attack, on average over those that face it. An attacker is one of them. */
  private threatOf(enemy: CardFace, facing: readonly CardFace[]): number {
    return facing.reduce((total, target) => total + enemy.damageAgainst(target), 0) / facing.length;
  }

  /** Every way to take one blow of each attacker. */
  private combinations(blows: readonly Blow[], slots: number): Plan[] {
    const attacker = blows[0]?.move.attacker;
    if (attacker === undefined) return [{ first: null, damages: new Array<number>(slots).fill(0) }];
    const others = blows.filter(({ move }) => move.attacker !== attacker);
    const rests = this.combinations(others, slots);
    const plans: Plan[] = [];
    for (const { move, damage } of blows) {
      if (move.attacker !== attacker) continue;
      for (const rest of rests) {
        const damages = rest.damages.slice();
        damages[move.target] = itemAt(damages, move.target) + damage;
        plans.push({ first: move, damages });
      }
    }
    return plans;
  }

  private score(damages: readonly number[], targets: readonly Target[], eliminationBonus: number): number {
    return targets.reduce((total, { health, threat }, slot) => {
      const damage = damages[slot] ?? 0;
      const useful = health > 0 && damage >= health ? health + eliminationBonus : damage;
      return total + useful * (threat + this.weights.baseThreat);
    }, 0);
  }
}
