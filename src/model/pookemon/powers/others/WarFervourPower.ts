import { Power } from '../Power.js';
import type { PowerUse } from '../PowerUse.js';
import { Question } from '../Question.js';
import { FervourEffect } from './FervourEffect.js';

/** Ferveur guerrière: an ally's attacks deal 10 more. */
export class WarFervourPower extends Power {
  public readonly name = 'war-fervour';
  public readonly questions: readonly Question[] = [Question.AN_ALLY];

  public apply(use: PowerUse): void {
    use.target.bear(new FervourEffect(use.target.traits));
  }
}
