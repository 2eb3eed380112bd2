import { Power } from '../../src/model/pookemon/powers/Power.js';
import type { PowerUse } from '../../src/model/pookemon/powers/PowerUse.js';
import { Question } from '../../src/model/pookemon/powers/Question.js';
import { ShellEffect } from './ShellEffect.js';

/** Carapace: an ally takes 20 less from every attack, until the end of the opponent's next turn. */
export class ShellPower extends Power {
  public readonly name = 'shell';
  public readonly questions: readonly Question[] = [Question.AN_ALLY];

  public apply(use: PowerUse): void {
    use.target.bear(new ShellEffect(use.target.traits, use.board.turn + 1));
  }
}
