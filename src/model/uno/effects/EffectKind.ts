/**
 * The elementary effects, by priority: the first runs first. The direction must be settled before "the next
 * player" means anything, and that player must draw before being skipped, or the wrong one would draw.
 */
export enum EffectKind {
  Wild,
  Reverse,
  Draw,
  Skip,
  SwapHands,
  PassHands,
}
