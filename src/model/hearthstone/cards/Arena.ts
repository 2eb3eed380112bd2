import type { Seat } from '../../core/Seat.js';
import type { Character } from '../Character.js';
import type { Minion } from '../minions/Minion.js';
import type { Aim } from '../Target.js';
import type { Caster } from './Caster.js';

/** The board, as far as a card or a power can act on it: none can end a turn or read a hand. */
export interface Arena {
  /** Whoever plays the card. */
  readonly active: Caster;
  readonly opponent: Caster;

  player(seat: Seat): Caster;

  /** `null` if the aim names no minion. */
  minionAt(aim: Aim): Minion | null;

  /** `null` if the aim names neither a minion nor a hero. */
  characterAt(aim: Aim): Character | null;

  /** For the active player. */
  draw(count: number): void;
}
