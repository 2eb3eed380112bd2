import { Power } from '../Power.js';
import type { PowerUse } from '../PowerUse.js';
import { Question } from '../Question.js';
import { HealingEffect } from './HealingEffect.js';

/** Soin permanent: an ally regains 10 at the start of each of its owner's turns. */
export class LastingHealPower extends Power {
  public readonly name = 'lasting-heal';
  public readonly questions: readonly Question[] = [Question.AN_ALLY];

  public apply(use: PowerUse): void {
    use.target.bear(new HealingEffect(use.target.traits));
  }
}
