import type { Fighter } from '../Fighter.js';
import { Power } from '../Power.js';
import type { PowerUse } from '../PowerUse.js';
import { Question } from '../Question.js';

/** Soin simple: an ally regains 30. */
export class SimpleHealPower extends Power {
  private static readonly HEALING: number = 30;

  public readonly name = 'simple-heal';
  public readonly questions: readonly Question[] = [Question.AN_ALLY];
  public override readonly isSingleUse: boolean = false;

  public apply(use: PowerUse): void {
    use.board.heal([use.target], () => SimpleHealPower.HEALING);
  }

  public override helps(ally: Fighter): boolean {
    return ally.isWounded();
  }
}
