import type { CardFace } from '../../../../model/pookemon/full/CardFace.js';
import type { Side } from '../../../../model/pookemon/full/Side.js';

/** One way of laying out fields and hands. */
export interface BoardLayout {
  /** With `targets`, this field's owner is attacking: it shows who still may, and for how much. */
  field(field: Side['field'], targets: Side['field'] | null): string[];
  hand(hand: readonly CardFace[]): string[];
}
