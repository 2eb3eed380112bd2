import { Power } from '../Power.js';
import type { PowerUse } from '../PowerUse.js';
import { Question } from '../Question.js';
import { ResistanceEffect } from './ResistanceEffect.js';

/** Résistance: an ally takes 10 less from every attack. */
export class ResistancePower extends Power {
  public readonly name = 'resistance';
  public readonly questions: readonly Question[] = [Question.AN_ALLY];

  public apply(use: PowerUse): void {
    use.target.bear(new ResistanceEffect(use.target.traits));
  }
}
