import type { PvzRefusal } from './PvzRefusal.js';

/** A terrain's refusal of a plant, for which the program has no word. */
export class WrongPlace extends Error {
  public constructor(public readonly refusal: PvzRefusal) {
    super(refusal.kind);
  }
}
