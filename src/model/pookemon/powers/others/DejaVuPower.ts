import { Power } from '../Power.js';
import type { PowerUse } from '../PowerUse.js';
import { Question } from '../Question.js';
import { DejaVuEffect } from './DejaVuEffect.js';

/** Déjà-vu: an ally plays a second time this turn. */
export class DejaVuPower extends Power {
  public readonly name = 'deja-vu';
  public readonly questions: readonly Question[] = [Question.AN_ALLY];

  public apply(use: PowerUse): void {
    use.target.bear(new DejaVuEffect(use.target.traits, use.board.turn));
  }
}
