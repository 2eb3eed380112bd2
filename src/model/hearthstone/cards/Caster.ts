import type { Seat } from '../../core/Seat.js';
import type { Character } from '../Character.js';
import type { Life } from '../Life.js';
import type { Field } from '../minions/Field.js';
import type { Minion } from '../minions/Minion.js';
import type { Rules } from '../Rules.js';
import { type Aim, HERO_SLOT } from '../Target.js';

/** A player, as far as a card or a power can act on one. */
export interface Caster {
  readonly seat: Seat;
  readonly life: Life;
  readonly field: Field;
  readonly opponent: Caster;
  readonly rules: Rules;

  draw(count: number): void;
}

export function ownerAt(caster: Caster, aim: Aim): Caster {
  return aim?.seat === caster.seat ? caster : caster.opponent;
}

/** The minion that a legal move names, and which therefore exists. */
export function minionAt(caster: Caster, aim: Aim): Minion {
  const minion = aim && aim.slot !== HERO_SLOT && ownerAt(caster, aim).field.minions[aim.slot];
  if (!minion) throw new RangeError(`No minion is at ${JSON.stringify(aim)}`);
  return minion;
}

export function characterAt(caster: Caster, aim: Aim): Character {
  return aim?.slot === HERO_SLOT ? ownerAt(caster, aim).life : minionAt(caster, aim);
}
