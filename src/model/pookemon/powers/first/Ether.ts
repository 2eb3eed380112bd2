import { Element } from '../../cards/Element.js';

/** An element outside the cycle: it beats every other, and none beats it. */
export class Ether extends Element {
  public static readonly INSTANCE: Ether = new Ether('ether');

  public override beats(other: Element): boolean {
    return other !== this;
  }

  protected override isWeakTo(): boolean {
    return false;
  }
}
