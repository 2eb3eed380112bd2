import type { Refusal } from './Refusal.js';

/** Thrown before anything has changed. */
export class IllegalMove extends Error {
  public constructor(public readonly refusal: Refusal) {
    super(refusal.kind);
  }

  public static throwIf(refusal: Refusal | null): void {
    if (refusal !== null) throw new IllegalMove(refusal);
  }
}
