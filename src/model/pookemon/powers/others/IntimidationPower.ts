import { Power } from '../Power.js';
import type { PowerUse } from '../PowerUse.js';
import { Question } from '../Question.js';
import { IntimidationEffect } from './IntimidationEffect.js';

/** Intimidation: the damage that an enemy deals is halved during its owner's next turn. */
export class IntimidationPower extends Power {
  public readonly name = 'intimidation';
  public readonly questions: readonly Question[] = [Question.AN_ENEMY];

  public apply(use: PowerUse): void {
    use.target.bear(new IntimidationEffect(use.target.traits, use.board.turn + 1));
  }
}
