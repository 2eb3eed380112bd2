/**
 * The order in which effects run. The direction must be settled before "the next player" means anything, and
 * that player must draw before being skipped, or the wrong one would draw.
 */
export enum Priority {
  Wild,
  Reverse,
  Draw,
  Skip,
}
