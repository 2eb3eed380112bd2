import type { Refusal } from './Refusal.js';

/** Is thrown before anything changes, so the player can simply be asked again. */
export class IllegalMove extends Error {
  public constructor(public readonly refusal: Refusal) {
    super(refusal.kind);
  }
}
