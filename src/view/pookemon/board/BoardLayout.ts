import type { ReadonlyPokemon } from '../../../model/pookemon/ReadonlyPokemon.js';
import type { Side } from '../../../model/pookemon/Side.js';

/** One way of laying out fields and hands. */
export interface BoardLayout {
  /** With `targets`, this field's owner is attacking: it shows who still may, and for how much. */
  field(field: Side['field'], targets: Side['field'] | null): string[];
  hand(hand: readonly ReadonlyPokemon[]): string[];
}
