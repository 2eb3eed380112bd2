import { Power } from '../Power.js';
import type { PowerUse } from '../PowerUse.js';
import { Question } from '../Question.js';
import { BlockEffect } from './BlockEffect.js';

/** Blocage: an enemy cannot play during its owner's next turn. */
export class BlockPower extends Power {
  public readonly name = 'block';
  public readonly questions: readonly Question[] = [Question.AN_ENEMY];

  public apply(use: PowerUse): void {
    use.target.bear(new BlockEffect(use.target.traits, use.board.turn + 1));
  }
}
