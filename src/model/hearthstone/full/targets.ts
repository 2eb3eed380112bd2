import type { Seat } from '../../core/Seat.js';
import type { Caster } from '../cards/Caster.js';
import { type Aim, HERO_SLOT, type Target } from '../Target.js';

export function heroOf(seat: Seat): Target {
  return { seat, slot: HERO_SLOT };
}

export function minionsOf({ seat, field }: Caster): Target[] {
  return field.minions.map((_, slot) => ({ seat, slot }));
}

export function isSameAim(first: Aim, second: Aim): boolean {
  if (!first || !second) return !first && !second;
  return first.seat === second.seat && first.slot === second.slot;
}
