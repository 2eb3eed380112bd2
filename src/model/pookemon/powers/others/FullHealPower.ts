import type { Fighter } from '../Fighter.js';
import { Power } from '../Power.js';
import type { PowerUse } from '../PowerUse.js';
import { Question } from '../Question.js';

/** Soin total: an ally returns to full health. */
export class FullHealPower extends Power {
  public readonly name = 'full-heal';
  public readonly questions: readonly Question[] = [Question.AN_ALLY];

  public apply(use: PowerUse): void {
    use.board.heal([use.target], (ally) => ally.pokemon.maxHealth);
  }

  public override helps(ally: Fighter): boolean {
    return ally.isWounded();
  }
}
