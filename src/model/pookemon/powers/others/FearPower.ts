import { Power } from '../Power.js';
import type { PowerUse } from '../PowerUse.js';
import { Question } from '../Question.js';
import { FearEffect } from './FearEffect.js';

/** Peur: an enemy's attacks deal 10 less. */
export class FearPower extends Power {
  public readonly name = 'fear';
  public readonly questions: readonly Question[] = [Question.AN_ENEMY];

  public apply(use: PowerUse): void {
    use.target.bear(new FearEffect(use.target.traits));
  }
}
