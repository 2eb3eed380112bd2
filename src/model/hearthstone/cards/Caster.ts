import type { Seat } from '../../core/Seat.js';
import type { Life } from '../Life.js';
import type { Field } from '../minions/Field.js';

/** A player, as far as a card or a power can act on one. */
export interface Caster {
  readonly seat: Seat;
  readonly life: Life;
  readonly field: Field;
}
