import type { Fighter } from './Fighter.js';
import type { PowerUse } from './PowerUse.js';
import type { Question } from './Question.js';

/** A power says what its user must pick, and what then happens. It keeps no data: that is in `HeldPower`. */
export abstract class Power {
  public abstract readonly name: string;
  /** In the order in which they are asked. */
  public abstract readonly questions: readonly Question[];
  /** If not, it may be used each turn. */
  public readonly isSingleUse: boolean = true;

  /** Is called once every question has its answer. */
  public abstract apply(use: PowerUse): void;

  /** A condition of its own, apart from having something to pick. */
  public isPossible(_use: PowerUse): boolean {
    return true;
  }

  /** Whether the rules let this Pokémon be picked. */
  public accepts(_candidate: Fighter, _user: Fighter): boolean {
    return true;
  }

  /** Advice for the computer, and no rule: whether this pick would do any good. */
  public helps(_candidate: Fighter, _use: PowerUse): boolean {
    return true;
  }

  /** Advice too: whether to start using it now. */
  public isWorthUsing(use: PowerUse): boolean {
    return use.candidates().some((candidate) => this.helps(candidate, use));
  }
}
