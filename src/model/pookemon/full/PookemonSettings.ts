export interface PookemonSettings {
  /** The first player's; the second has one card more. */
  readonly deckSize: number;

  /** Phase 2 with these powers only. */
  readonly powers?: readonly string[];
}
