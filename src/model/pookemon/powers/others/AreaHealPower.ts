import { Power } from '../Power.js';
import type { PowerUse } from '../PowerUse.js';
import type { Question } from '../Question.js';

/** Soin de zone: every ally regains 10. */
export class AreaHealPower extends Power {
  private static readonly HEALING: number = 10;

  public readonly name = 'area-heal';
  public readonly questions: readonly Question[] = [];
  public override readonly isSingleUse: boolean = false;

  public apply(use: PowerUse): void {
    use.board.heal(use.board.allies(), () => AreaHealPower.HEALING);
  }

  public override isWorthUsing(use: PowerUse): boolean {
    return use.board.allies().some((ally) => ally.isWounded());
  }
}
