import { Power } from '../../src/model/pookemon/powers/Power.js';
import type { PowerUse } from '../../src/model/pookemon/powers/PowerUse.js';
import { Question } from '../../src/model/pookemon/powers/Question.js';
import { FuryEffect } from './FuryEffect.js';

/** Furie: an ally deals 10 more for every 50 health that it lacks. */
export class FuryPower extends Power {
  public readonly name = 'fury';
  public readonly questions: readonly Question[] = [Question.AN_ALLY];

  public apply(use: PowerUse): void {
    use.target.bear(new FuryEffect(use.target.traits, use.target.pokemon));
  }
}
