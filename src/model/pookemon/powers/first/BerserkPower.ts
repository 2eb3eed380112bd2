import { Power } from '../Power.js';
import type { PowerUse } from '../PowerUse.js';
import { Question } from '../Question.js';
import { BerserkEffect } from './BerserkEffect.js';

/** Berserk: an ally's attack value is doubled for this turn. */
export class BerserkPower extends Power {
  public readonly name = 'berserk';
  public readonly questions: readonly Question[] = [Question.AN_ALLY];

  public apply(use: PowerUse): void {
    use.target.bear(new BerserkEffect(use.target.traits, use.board.turn));
  }
}
