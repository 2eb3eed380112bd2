import { inject, injectable } from 'inversify';
import { itemAt, lowest } from '../../../../core/lists.js';
import type { CardFace } from '../../CardFace.js';
import { ATTACK, HEALTH } from '../../figures.js';
import type { PookemonSeatView } from '../../PookemonSeatView.js';
import { type Weights, WEIGHTS } from './Weights.js';

/** A card to place. A decoy draws an enemy's attack away from a stronger ally. */
export type Placement = Readonly<{ name: string; isDecoy: boolean }>;

const AVERAGE_ATTACK = (ATTACK.min + ATTACK.max) / 2;

/** Chooses the card that hits the present enemies hard, and keeps their blows off the strongest allies. */
@injectable()
export class PlacementJudge {
  public constructor(@inject(WEIGHTS) private readonly weights: Weights) {}

  public choose(view: PookemonSeatView): Placement {
    const allies = view.allies.filter((ally) => ally !== null);
    const enemies = view.enemies.filter((enemy) => enemy !== null);
    const best = lowest(view.hand, (candidate) => -this.score(candidate, allies, enemies));
    const card = itemAt(best, 0);
    const isDecoy =
      allies.length > 0 &&
      enemies.some(
        (enemy) =>
          this.victimOf(enemy, [...allies, card]) === card &&
          this.victimOf(enemy, allies).attack > card.attack,
      );
    return { name: card.name, isDecoy };
  }

  private score(card: CardFace, allies: readonly CardFace[], enemies: readonly CardFace[]): number {
    const { advantage, weakness, exposure } = this.weights;
    let score = card.attack;
    for (const enemy of enemies) {
      const victim = this.victimOf(enemy, [...allies, card]);
      score += advantage * (card.damageAgainst(enemy) - card.attack);
      score -= weakness * (enemy.damageAgainst(card) - enemy.attack);
      score -= exposure * enemy.damageAgainst(victim) * (victim.attack - AVERAGE_ATTACK);
    }
    return score;
  }

  /** A guess, and no rule: most players aim as `classic` does, at those that they beat, then by health. */
  private victimOf(enemy: CardFace, field: readonly CardFace[]): CardFace {
    const rank = (ally: CardFace): number =>
      ally.health + (enemy.matchupAgainst(ally) === 'advantage' ? 0 : HEALTH.max);
    return itemAt(lowest(field, rank), 0);
  }
}
