export interface PookemonSettings {
  /** The first player's; the second has one card more. */
  readonly deckSize: number;
}
