import type { Fighter } from '../Fighter.js';
import { HeldPower } from '../HeldPower.js';
import { Power } from '../Power.js';
import type { PowerUse } from '../PowerUse.js';
import { Question } from '../Question.js';
import { Zone } from '../Zone.js';

/** Usurpation: the user takes another Pokémon's power, even a spent one, and may use it from its next turn. */
export class UsurpationPower extends Power {
  public readonly name = 'usurpation';
  public readonly questions: readonly Question[] = [new Question(Zone.FIELDS)];

  public override accepts(target: Fighter, user: Fighter): boolean {
    return target !== user && target.held !== null;
  }

  public apply(use: PowerUse): void {
    const stolen = use.target.held;
    if (stolen !== null) use.user.hold(new HeldPower(stolen.power, 'dormant'));
    use.target.hold(null);
  }
}
