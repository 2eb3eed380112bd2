import type { CardFace } from './CardFace.js';

/** What everyone may see of one player. */
export interface Side {
  /** `null` is an empty slot. */
  readonly field: readonly (CardFace | null)[];
  readonly discard: readonly CardFace[];
  readonly handSize: number;
  readonly deckSize: number;
}
