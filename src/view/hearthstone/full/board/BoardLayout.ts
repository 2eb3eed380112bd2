import type { ReadonlyMinion } from '../../../../model/hearthstone/minions/ReadonlyMinion.js';

/** A minion with its label. Readiness is only shown on the side that is playing. */
export type PlacedMinion = Readonly<{ minion: ReadonlyMinion; label: string; isPlaying: boolean }>;

/** One way of laying out the minions of a side. */
export interface BoardLayout {
  field(field: readonly PlacedMinion[]): string[];

  /** What the marks that it puts on these minions mean. `null` if it needs no line for that. */
  legend(field: readonly PlacedMinion[]): string[] | null;
}
