import { Power } from '../Power.js';
import type { PowerUse } from '../PowerUse.js';
import { Question } from '../Question.js';
import { ProtectionEffect } from './ProtectionEffect.js';

/** Protection: an ally cannot be attacked during the opponent's next turn. */
export class ProtectionPower extends Power {
  public readonly name = 'protection';
  public readonly questions: readonly Question[] = [Question.AN_ALLY];

  public apply(use: PowerUse): void {
    use.target.bear(new ProtectionEffect(use.target.traits, use.board.turn + 1));
  }
}
