import { Power } from '../Power.js';
import type { PowerUse } from '../PowerUse.js';
import { Question } from '../Question.js';
import { LeadEffect } from './LeadEffect.js';

/** Affinité Plomb: an enemy's element becomes Lead, which every other beats. */
export class LeadAffinityPower extends Power {
  public readonly name = 'lead-affinity';
  public readonly questions: readonly Question[] = [Question.AN_ENEMY];

  public apply(use: PowerUse): void {
    use.target.bear(new LeadEffect(use.target.traits));
  }
}
