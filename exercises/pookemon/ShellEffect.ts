import { Effect } from '../../src/model/pookemon/powers/effects/Effect.js';

export class ShellEffect extends Effect {
  public readonly power = 'shell';

  public override armour(): number {
    return super.armour() + 20;
  }
}
