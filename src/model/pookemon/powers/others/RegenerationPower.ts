import type { Fighter } from '../Fighter.js';
import { HeldPower } from '../HeldPower.js';
import { Power } from '../Power.js';
import type { PowerUse } from '../PowerUse.js';
import { Question } from '../Question.js';

/** Régénération: another ally may use its spent power a second time. */
export class RegenerationPower extends Power {
  public readonly name = 'regeneration';
  public readonly questions: readonly Question[] = [Question.AN_ALLY];

  public override accepts(ally: Fighter): boolean {
    return ally.held?.status === 'spent';
  }

  /** Its uses of this turn still count, so a power that was spent just now waits for the next one. */
  public apply(use: PowerUse): void {
    const spent = use.target.held;
    if (spent !== null) use.target.hold(new HeldPower(spent.power, 'unspent', spent.usesMade));
  }
}
