import { Power } from '../Power.js';
import type { PowerUse } from '../PowerUse.js';
import { Question } from '../Question.js';
import { PoisonEffect } from './PoisonEffect.js';

/** Empoisonnement: an enemy loses 10 at the start of each of its owner's turns. */
export class PoisoningPower extends Power {
  public readonly name = 'poisoning';
  public readonly questions: readonly Question[] = [Question.AN_ENEMY];

  public apply(use: PowerUse): void {
    use.target.bear(new PoisonEffect(use.target.traits));
  }
}
