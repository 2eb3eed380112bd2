import { Field } from '../table/Field.js';

/** A field that can gain a slot, and lose one. */
export class ExtensibleField extends Field {
  /** Returns the new slot, which is the last. */
  public addSlot(): number {
    this.occupants.push(null);
    return this.occupants.length - 1;
  }

  /** The others close ranks, in the same order. */
  public removeSlot(slot: number): void {
    this.occupants.splice(slot, 1);
  }
}
