import { Element } from '../../cards/Element.js';

/** An element outside the cycle: every other beats it. */
export class Lead extends Element {
  public static readonly INSTANCE: Lead = new Lead('lead');

  protected override isWeakTo(other: Element): boolean {
    return other !== this;
  }
}
