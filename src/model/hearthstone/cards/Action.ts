import type { Refusal } from '../Refusal.js';
import type { Aim } from '../Target.js';
import type { Arena } from './Arena.js';

/** Whatever mana pays for: a card or a hero's power. By default it takes no target. */
export abstract class Action {
  public abstract readonly cost: number;

  /** Why it cannot be used with this aim, or `null` if it can. */
  public refusalOf(_arena: Arena, aim: Aim): Refusal | null {
    return aim === null ? null : { kind: 'no-target-needed' };
  }

  /** Takes effect, with an aim that it has accepted. */
  public abstract resolve(arena: Arena, aim: Aim): void;
}
